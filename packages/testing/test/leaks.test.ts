import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { watch } from 'node:fs'
import { createServer, get } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { definePlugin, defineService } from '@plugboard/core'
import { isAlive, modernStdioServer, stdioServer, tempDir } from '@plugboard/fixtures'
import { mcpClient } from '@plugboard/mcp-client'
import { describe, expect, test } from 'vitest'
import { checkLeaks, findLeaks, testHost, testServer } from '../src/index.ts'

const plugin = (apply) => definePlugin({ name: 'suspect', apply })
const idle = (options = {}) => spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], options)
const found = async (host, apply, options?) =>
  (await findLeaks(host, plugin(apply), undefined, options)).map(({ what }) => what)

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
      '- interval of 1234 ms, from HERE',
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
    const leaks = await found(testHost(t), (ctx) => {
      ctx.effect(() => () => void setTimeout(() => {}, 900))
      sleep(5000)
      setInterval(() => {}, 7000).unref()
    })
    expect(leaks).toEqual(['timeout of 5000 ms', 'interval of 7000 ms', 'timeout of 900 ms'])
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

  test('the connections that fetch and http.get keep alive, new or reused', async (t) => {
    const server = createServer((_, response) => response.end('ok')).listen(0, '127.0.0.1')
    await once(server, 'listening')
    t.onTestFinished(() => void server.close().closeAllConnections())
    const url = `http://127.0.0.1:${server.address().port}`
    const apply = async () => {
      await (await fetch(url)).text()
      const [response] = await once(get(url), 'response')
      await once(response.resume(), 'end')
    }
    expect([await found(testHost(t), apply), await found(testHost(t), apply)]).toEqual([[], []])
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
    let started
    const neighbour = new Promise((resolve) => {
      started = resolve
    }).then(async () => {
      await other.load(mcpClient, { serverName: 'other', ...stdioServer() })
      return found(other, () => void setTimeout(() => {}, 4321))
    })
    const use = () => {
      started()
      return neighbour
    }
    expect(await findLeaks(testHost(t), mcpClient, { serverName: 's', ...stdioServer() }, { use })).toEqual([])
    expect(await neighbour).toEqual(['timeout of 4321 ms'])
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
