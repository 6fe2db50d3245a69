import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isAlive, journal, stdioServer, tempDir } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { jsonOf, quickly, setUp, textOf } from './harness.ts'

/** A server whose later starts can be told to behave differently. */
function changeable() {
  const optionsFile = join(tempDir(), 'options.json')
  const heard = journal()
  const become = (options: object) => writeFileSync(optionsFile, JSON.stringify(options))
  return { config: stdioServer({ optionsFile, journal: heard.path }), heard, become }
}

test.each([
  [{ code: 3 }, 'exited with code 3'],
  [{ signal: 'SIGKILL' }, 'was killed by SIGKILL'],
])('a crash by %j fails the running calls with the cause, and none is replayed', async (how, fate) => {
  const { host, load, call, statuses, server } = setUp()
  const { config, heard } = changeable()
  await load({ ...config, reconnect: quickly })
  const changes: unknown[] = []
  host.on('tools/changed', (change) => changes.push(change))

  for (const { error } of await Promise.all([call('hang'), call('crash', { ...how, stderr: 'Out of memory' })])) {
    expect(error).toEqual({
      code: 'SERVER_DISCONNECTED',
      message: expect.stringMatching(new RegExp(`server "s".*${fate}.*Out of memory`, 's')),
    })
  }
  expect(server()).toMatchObject({ status: 'reconnecting', cause: { message: expect.stringContaining(fate) } })
  expect(jsonOf(await call('whoami')).pid).toBe(heard.pids()[1])
  expect(heard.read('tools/call').map(({ params }) => params?.name)).toEqual(['hang', 'crash', 'whoami'])
  expect(statuses).toEqual(['connecting', 'ready', 'reconnecting', 'ready'])
  expect(server()).toMatchObject({ cause: undefined, stderr: 'Out of memory' })
  expect(changes).toEqual([])
})

test('a call that times out while it waits for the server is never sent', async () => {
  const { load, call } = setUp()
  const { config, heard } = changeable()
  await load({ ...config, reconnect: { initialDelayMs: 400 } })
  await call('crash')
  expect((await call('whoami', {}, { timeoutMs: 10 })).error?.code).toBe('TOOL_TIMEOUT')
  await call('echo')
  expect(heard.read('tools/call').map(({ params }) => params?.name)).toEqual(['crash', 'echo'])
})

test('a server that comes back with other tools replaces its list', async () => {
  const { load, call, tools } = setUp()
  const { config, become } = changeable()
  await load({ ...config, reconnect: quickly })
  become({ tools: ['whoami', 'novel'] })
  await call('crash')
  expect((await call('echo')).error).toMatchObject({ code: 'UNKNOWN_TOOL' })
  expect(tools()).toEqual(['novel', 'whoami'])
})

test.each([
  ['exits at start', { exitCode: 3 }],
  ['exits soon after each start', { exitAfterListMs: 30 }],
])('a server that %s uses up the budget, and its plugin fails until it is reloaded', async (_, behaviour) => {
  const { host, load, call, server, servers, tools } = setUp()
  const { config, heard, become } = changeable()
  const handle = await load({ ...config, reconnect: { ...quickly, maxAttempts: 3 } })
  become({ ...behaviour, stderr: 'Bad luck\n' })
  await call('crash')
  await expect.poll(() => handle.state).toBe('failed')
  expect(handle.error?.message).toMatch(/after 3 attempts.*code 3.*Bad luck/s)
  expect(heard.pids()).toHaveLength(4)
  expect(tools()).toEqual([])
  await expect(host.ready()).rejects.toThrow(/Bad luck/)
  expect(server()).toMatchObject({ status: 'failed', cause: handle.error, stderr: 'Bad luck\n'.repeat(3) })

  become({})
  await handle.reload()
  expect(textOf(await call('echo', { text: 'back' }))).toBe('back')
  expect(servers.list()).toMatchObject([{ status: 'ready' }])
})

test('a call that is waiting when the budget runs out gets the cause', async () => {
  const { load, call } = setUp()
  const { config, become } = changeable()
  await load({ ...config, reconnect: { ...quickly, maxAttempts: 1 } })
  become({ exitCode: 5 })
  await call('crash')
  expect((await call('echo')).error).toEqual({
    code: 'SERVER_DISCONNECTED',
    message: expect.stringContaining('code 5'),
  })
})

test('the delay between attempts doubles', async () => {
  const { host, load, call } = setUp()
  const { config, become } = changeable()
  const handle = await load({ ...config, reconnect: { initialDelayMs: 100, maxAttempts: 4 } })
  const times: number[] = []
  host.on('mcp/status', () => times.push(performance.now()))
  become({ exitCode: 1 })
  await call('crash')
  await expect.poll(() => handle.state).toBe('failed')
  // Jitter takes off up to half.
  const gaps = times.slice(1).map((time, index) => time - (times[index] as number))
  expect(gaps.map((gap, attempt) => gap >= 49 * 2 ** attempt)).toEqual([true, true, true, true])
})

test('with reconnect off, a crash fails the plugin and frees its namespace', async () => {
  const { load, call } = setUp()
  const handle = await load({ ...stdioServer(), reconnect: false })
  expect((await call('crash')).error?.code).toBe('SERVER_DISCONNECTED')
  expect(handle.state).toBe('failed')
  expect((await load(stdioServer())).state).toBe('active')
})

test.each([
  ['waiting to reconnect', 600_000, 1],
  ['reconnecting', 0, 2],
])('unload while %s ends the waiting calls and leaves no process', async (_, initialDelayMs, starts) => {
  const { load, call } = setUp()
  const { config, heard, become } = changeable()
  const reconnect = { initialDelayMs, maxDelayMs: initialDelayMs }
  const handle = await load({ ...config, reconnect, drainMs: 600_000 })
  become({ ignore: ['initialize'] })
  await call('crash')
  const waiting = call('echo')
  await expect.poll(() => heard.pids()).toHaveLength(starts)
  await handle.unload()
  expect((await waiting).error?.code).toBe('TOOL_UNLOADED')
  expect(heard.pids().filter(isAlive)).toEqual([])
})
