import { spawn } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { EventEmitter, on, once } from 'node:events'
import { readFileSync, unwatchFile, watch, watchFile } from 'node:fs'
import { createServer } from 'node:http'
import { connect, createServer as createTcpServer } from 'node:net'
import { createInterface } from 'node:readline'
import { PassThrough, Readable } from 'node:stream'
import { setInterval as importedInterval, setTimeout as importedTimeout } from 'node:timers'
import { setInterval as every, scheduler, setTimeout as sleep } from 'node:timers/promises'
import { debounce, promisify } from 'node:util'
import { Worker } from 'node:worker_threads'
import { definePlugin, defineService } from '@plugboard/core'
import { isAlive, modernStdioServer, stdioServer, tempDir } from '@plugboard/fixtures'
import { mcpClient } from '@plugboard/mcp-client'
import { describe, expect, test } from 'vitest'
import { checkLeaks, findLeaks, testHost, testServer } from '../src/index.ts'
import { cleanPlugins, ROUNDS } from './clean-plugins.ts'

const plugin = (apply) => definePlugin({ name: 'suspect', apply })
const idle = (options = {}) => spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], options)
const found = async (host, apply, options?) =>
  (await findLeaks(host, plugin(apply), undefined, options)).map(({ what }) => what)
/** The source line that a leak names. */
const lineOf = ({ where }) =>
  readFileSync(import.meta.filename, 'utf8')
    .split('\n')
    [where.match(/leaks\.test\.ts:(\d+):\d+$/)[1] - 1].trim()

describe('a leaky plugin', () => {
  test('has its tool, listener, timer and child process named in one error', async (t) => {
    const host = testHost(t)
    const onHangUp = () => {}
    let child
    let timer
    const leaky = plugin(() => {
      host.tools.register({ name: 'stray', description: '', execute: () => '' })
      process.on('SIGHUP', onHangUp)
      timer = setInterval(() => {}, 1234)
      child = idle()
    })
    const error = await checkLeaks(host, leaky).catch((thrown) => thrown)
    process.off('SIGHUP', onHangUp)
    clearInterval(timer)

    expect(error.code).toBe('CHECK_FAILED')
    expect(
      error.message
        .replace(/from \S+leaks\.test\.ts:\d+:\d+/g, 'from HERE')
        .split('\n')
        .slice(0, -1),
    ).toEqual([
      'Plugin "suspect" left behind:',
      '- tool "stray"',
      '- listener for "SIGHUP" on process, from HERE',
      '- interval, from HERE',
      `- child process ${child.pid} (${process.execPath}), from HERE`,
    ])
    await expect.poll(() => isAlive(child.pid)).toBe(false)
  })

  test.for(['on', 'once', 'addListener', 'prependListener', 'prependOnceListener'])(
    'is caught adding a listener to an older emitter with %s',
    async (method, t) => {
      const bus = new (class Bus extends EventEmitter {})()
      expect(await found(testHost(t), () => bus[method]('news', () => {}))).toEqual(['listener for "news" on Bus'])
    },
  )

  test('is caught when a service registers for it on the wrong context', async (t) => {
    const host = testHost(t)
    const Careless = defineService('Careless')
    const provider = definePlugin({ name: 'provider', apply: (ctx) => ctx.provide(Careless, ctx) })
    await host.load(provider)
    const leaks = await found(host, async (ctx) => {
      const other = ctx.get(Careless)
      other.on('tools/changed', () => {})
      other.tools.namespace('s').replace([{ name: 't', inputSchema: { type: 'object' }, execute: () => {} }])
      await other.load({ name: 'orphan', apply() {} })
    })
    expect(leaks).toEqual([
      'tool "t" of server "s"',
      'plugin "provider/orphan"',
      'listener for "tools/changed" on "provider"',
    ])
  })

  test('is caught with a short timeout, a sleep, and an unreferenced interval', async (t) => {
    const leaky = plugin((ctx) => {
      ctx.effect(() => () => void setTimeout(() => {}, 900))
      sleep(5000)
      setInterval(() => {}, 7000).unref()
    })
    expect((await findLeaks(testHost(t), leaky)).map((leak) => [leak.what, lineOf(leak)])).toEqual([
      ['timeout', 'sleep(5000)'],
      ['interval', 'setInterval(() => {}, 7000).unref()'],
      ['timeout', 'ctx.effect(() => () => void setTimeout(() => {}, 900))'],
    ])
  })

  const { setInterval: requiredInterval } = process.getBuiltinModule('node:timers')
  test.for([
    ['node:timers', 'timeout', () => importedTimeout(() => {}, 900)],
    ['node:timers', 'interval', () => importedInterval(() => {}, 900).unref()],
    ['a function taken from node:timers earlier', 'interval', () => requiredInterval(() => {}, 900).unref()],
    ['a late import', 'interval', async () => (await import('node:timers')).setInterval(() => {}, 900).unref()],
    ['node:timers/promises', 'interval', () => void every(900, 0, { ref: false }).next()],
    ['scheduler.wait', 'timeout', () => void scheduler.wait(900)],
    ['promisify', 'timeout', () => void promisify(setTimeout)(900)],
    ['debounce', 'timeout', () => void debounce(() => {}, 900)()],
    ['a stream that reads one', 'interval', () => void Readable.from(every(5000)).resume()],
    ['another timer', 'interval', () => new Promise((set) => setTimeout(() => set(setInterval(set, 900).unref())))],
    [
      'refresh',
      'timeout',
      async () =>
        (
          await new Promise((fired) =>
            setTimeout(function () {
              fired(this)
            }, 300),
          )
        ).refresh(),
    ],
  ])('is caught setting a timer through %s (%s)', async ([, what, set], t) => {
    expect(await found(testHost(t), async () => void (await set()))).toEqual([what])
  })

  test('is caught with a timeout that is due before the check ends', async (t) => {
    const undo = () => {
      setTimeout(() => {}, 1)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)
    }
    expect(await found(testHost(t), (ctx) => ctx.effect(() => undo))).toEqual(['timeout'])
  })

  test("is caught listening to a service's default, which is no leak itself", async (t) => {
    const News = defineService('News', { default: () => new EventEmitter() })
    const leaks = await found(testHost(t), (ctx) => void ctx.get(News).on('news', () => {}))
    expect(leaks).toEqual(['listener for "news" on EventEmitter'])
  })

  test('is caught with an interval that it sets when its own connection opens', async (t) => {
    await using server = createTcpServer().listen(0, '127.0.0.1')
    await once(server, 'listening')
    let socket
    const leaks = await found(testHost(t), async () => {
      socket = connect(server.address().port, '127.0.0.1', () => setInterval(() => {}, 900).unref()).unref()
      await once(socket, 'connect')
    })
    socket.destroy()
    expect(leaks).toEqual(['interval'])
  })

  test.for([
    ['events.once', (older) => once(older, 'news'), 'news'],
    ['events.on', (older) => on(older, 'news'), 'news'],
    ["a stream's on", (older) => older.on('data', () => {}), 'data'],
    ['pipe', (older) => older.pipe(new PassThrough()), 'data'],
    ['readline', (older) => createInterface({ input: older }), 'data'],
  ])('is caught listening through %s', async ([, listen, event], t) => {
    const older = new PassThrough()
    expect(await found(testHost(t), () => void listen(older))).toContain(`listener for "${event}" on PassThrough`)
  })

  test('is caught when a call starts a detached process', async (t) => {
    const host = testHost(t)
    const execute = () => idle({ detached: true, stdio: 'ignore' }).unref()
    const apply = (ctx) => ctx.tools.register({ name: 'start', description: '', execute })
    expect(await found(host, apply)).toEqual([])
    expect(await found(host, apply, { use: () => host.tools.call('start') })).toEqual([
      expect.stringMatching(/^child process \d+/),
    ])
  })

  test('is caught with a server, a file watcher and a worker', async (t) => {
    const folder = tempDir()
    let server
    let watcher
    let worker
    const leaks = await found(testHost(t), async () => {
      server = createServer().listen(0, '127.0.0.1')
      await once(server, 'listening')
      watcher = watch(folder)
      worker = new Worker('setTimeout(() => {}, 60_000)', { eval: true })
    })
    const { port } = server.address()
    server.close()
    watcher.close()
    await worker.terminate()
    expect(leaks).toEqual([`server on port ${port}`, 'file watcher', 'worker thread'])
  })

  test('is caught closing its server but not a connection that the server accepted', async (t) => {
    const port = Promise.withResolvers()
    const client = port.promise.then((number) => connect(number, '127.0.0.1'))
    const leaks = await found(testHost(t), async (ctx) => {
      const server = createTcpServer().listen(0, '127.0.0.1', () => port.resolve(server.address().port))
      ctx.effect(() => () => void server.close())
      await once(server, 'connection')
    })
    ;(await client).destroy()
    expect(leaks).toEqual(['TCP connection'])
  })

  test('is caught with a connection, UDP sockets, a polled file and a server on a local socket', async (t) => {
    await using server = createTcpServer().listen(0, '127.0.0.1')
    await once(server, 'listening')
    await using made = new AsyncDisposableStack()
    const folder = tempDir()
    let bound
    const leaks = await found(testHost(t), async () => {
      made.adopt(connect(server.address().port, '127.0.0.1'), (socket) => socket.destroy())
      bound = made.use(createSocket('udp4')).bind(0, '127.0.0.1')
      await once(bound, 'listening')
      made.use(createSocket('udp4'))
      made.adopt(
        watchFile(folder, () => {}),
        () => unwatchFile(folder),
      )
      made.use(createTcpServer().listen(process.platform === 'win32' ? `//./pipe/${process.pid}` : `${folder}/socket`))
    })
    expect(leaks).toEqual([
      'TCP connection',
      `UDP socket on port ${bound.address().port}`,
      'UDP socket',
      'file watcher',
      'server on a local socket',
    ])
  })
})

describe('no leak is reported for', () => {
  test('a plugin that undoes all that it does', async (t) => {
    const host = testHost(t)
    const leaks = await found(host, async (ctx) => {
      ctx.tools.register({ name: 'tidy', description: '', execute: () => '' })
      ctx.on('tools/changed', () => {})
      ctx.effect(() => host.on('plugin/state', () => {}))
      new EventEmitter().on('private', () => {})
      AbortSignal.timeout(60_000)
      sleep(60_000, undefined, { signal: ctx.signal }).catch(() => {})
      await sleep(1)
      const [timer, child, server] = [setInterval(() => {}, 5), idle(), createServer().listen(0, '127.0.0.1')]
      const [watcher, worker] = [watch(tempDir()), new Worker('setTimeout(() => {}, 60_000)', { eval: true })]
      const onHangUp = () => {}
      process.once('SIGHUP', onHangUp)
      await once(server, 'listening')
      ctx.effect(() => async () => {
        await worker.terminate()
        clearInterval(timer)
        child.kill()
        server.close()
        watcher.close()
        process.off('SIGHUP', onHangUp)
      })
    })
    expect(leaks).toEqual([])
  })

  test.for(Object.keys(cleanPlugins))('%s, the first time or later', async (name, t) => {
    const host = testHost(t)
    const apply = await cleanPlugins[name](host)
    for (let round = 0; round < ROUNDS; round++) expect(await findLeaks(host, plugin(apply))).toEqual([])
  })

  test.for([
    ['stdio', () => stdioServer()],
    ['stdio with a server that only SIGKILL ends', () => stdioServer({ stubborn: true })],
    ['revision 2026-07-28', () => modernStdioServer()],
    ['HTTP', async (host) => ({ url: (await testServer(host, { echo: ({ text }) => text })).url })],
  ])('mcpClient on %s, called and reloaded', async ([, endpoint], t) => {
    const host = testHost(t)
    const use = async (handle) => {
      await handle.reload()
      expect((await host.tools.call('mcp__s__echo', { text: 'hi' })).content).toEqual([{ type: 'text', text: 'hi' }])
    }
    expect(await findLeaks(host, mcpClient, { serverName: 's', ...(await endpoint(host)) }, { use })).toEqual([])
  })

  test('what another test does at the same time', async (t) => {
    const other = testHost(t)
    const started = Promise.withResolvers()
    const neighbour = started.promise.then(async () => {
      await other.load(mcpClient, { serverName: 'other', ...stdioServer() })
      return found(other, () => void setTimeout(() => {}, 4321))
    })
    const use = () => {
      started.resolve()
      return neighbour
    }
    expect(await findLeaks(testHost(t), mcpClient, { serverName: 's', ...stdioServer() }, { use })).toEqual([])
    expect(await neighbour).toEqual(['timeout'])
  })
})

test('a plugin that never ran does not pass', async (t) => {
  const needy = definePlugin({ name: 'needy', inject: [defineService('Clock')], apply() {} })
  const host = testHost(t)
  await expect(checkLeaks(host, needy)).rejects.toThrow('it is waiting for Clock, and so never ran')
  expect(host.plugins).toEqual([])
})

test('a check that throws unloads the plugin and puts back what it replaced', async (t) => {
  const host = testHost(t)
  const methods = () => [EventEmitter.prototype.on, EventEmitter.init, host.on]
  const before = methods()
  const use = () => Promise.reject(new Error('in use'))
  await expect(found(host, () => {}, { use })).rejects.toThrow('in use')
  expect(host.plugins).toEqual([])
  expect(methods()).toEqual(before)
})

test('a server that is still looking up its address when the plugin unloads is caught', async (t) => {
  const server = createServer()
  t.onTestFinished(() => void server.close())
  const leaks = await found(testHost(t), () => server.listen(0, '127.0.0.1'))
  expect(leaks).toEqual([`server on port ${server.address().port}`])
})

test('a check that ends in an error still lets the runner exit', async (t) => {
  let timer
  t.onTestFinished(() => clearInterval(timer))
  const broken = plugin(() => {
    timer = setInterval(() => {}, 1000)
    throw new Error('no disk')
  })
  await expect(checkLeaks(testHost(t), broken)).rejects.toThrow('no disk')
  expect(timer.hasRef()).toBe(false)
})

test('a check that is given no host says so', async () => {
  await expect(checkLeaks(plugin(() => {}))).rejects.toMatchObject({ code: 'INVALID_USAGE' })
})
