import { join } from 'node:path'
import { httpServer, isAlive, journal, stdioServer, tempDir } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { jsonOf, setUp } from './harness.ts'

const whoami = { server: 's', tool: 'whoami' }
const version = (label: string, options = {}) => ({ serverName: 's', ...stdioServer({ label, ...options }) })

/** Keeps four calls in flight while `work` runs, and returns the errors among their results. */
async function errorsDuring({ call }: ReturnType<typeof setUp>, work: () => Promise<void>) {
  let busy = true
  const callers = Array.from({ length: 4 }, async () => {
    const errors = []
    while (busy) errors.push((await call('sleep', { ms: 5 })).error)
    expect(errors.length).toBeGreaterThan(1)
    return errors.filter(Boolean)
  })
  await work().finally(() => (busy = false))
  return (await Promise.all(callers)).flat()
}

test('under constant calls, 100 reloads lose no call and leave one process', { timeout: 300_000 }, async () => {
  const harness = setUp()
  const heard = journal()
  const handle = await harness.load(stdioServer({ journal: heard.path }))
  const events: unknown[] = []
  for (const name of ['tools/changed', 'mcp/removed'] as const) harness.host.on(name, (event) => events.push(event))
  const errors = await errorsDuring(harness, async () => {
    for (let count = 0; count < 100; count++) await handle.reload()
  })
  expect([errors, events, heard.pids().length]).toEqual([[], [], 101])
  await expect.poll(() => heard.pids().filter(isAlive)).toEqual([harness.server().pid])
})

test('a binding still reaches the old process, which exits when the binding is released', async () => {
  const { host, load, call, server, statuses } = setUp()
  const handle = await load(version('old'))
  const { pid } = server()
  const binding = host.tools.bind()
  await handle.reload(version('new'))
  expect(jsonOf(await binding.call(whoami))).toMatchObject({ label: 'old', pid })
  expect(jsonOf(await call('whoami'))).toMatchObject({ label: 'new', pid: server().pid })
  expect(statuses).toEqual(['connecting', 'ready', 'ready'])
  binding.release()
  await expect.poll(() => isAlive(pid)).toBe(false)
})

test('the end of an old process is not taken for the end of the new one', async () => {
  const { host, load, server, statuses } = setUp()
  const handle = await load({ ...version('old'), reconnect: false })
  const binding = host.tools.bind()
  await handle.reload()
  expect((await binding.call({ server: 's', tool: 'crash' })).error?.code).toBe('SERVER_DISCONNECTED')
  expect([handle.state, server().status, statuses.at(-1)]).toEqual(['active', 'ready', 'ready'])
})

test('unload also ends an old process that a binding holds', async () => {
  const { host, load, server } = setUp()
  const handle = await load(version('old'))
  const { pid } = server()
  const binding = host.tools.bind()
  await handle.reload()
  await handle.unload()
  expect(isAlive(pid)).toBe(false)
  expect((await binding.call(whoami)).error?.code).toBe('TOOL_UNLOADED')
})

test.each(['wait', 'background', 'lazy'] as const)(
  'a reload to a broken config with start %s leaves the old server serving',
  async (start) => {
    const { load, call, server, statuses } = setUp()
    const handle = await load(version('old'))
    const { pid } = server()
    await expect(handle.reload({ ...version('new', { exitCode: 2 }), start })).rejects.toThrow('code 2')
    expect(jsonOf(await call('whoami'))).toMatchObject({ label: 'old', pid })
    expect([server().pid, statuses]).toEqual([pid, ['connecting', 'ready']])
  },
)

test('an exclusive server is stopped first, calls wait, and a failure brings the old config back', async () => {
  const harness = setUp()
  const lockFile = join(tempDir(), 'lock')
  const locking = (label: string, options = {}) => ({ ...version(label, { lockFile, ...options }), exclusive: true })
  const handle = await harness.load(locking('first'))
  const errors = await errorsDuring(harness, async () => {
    await handle.reload(locking('second'))
    await expect(handle.reload(locking('third', { exitCode: 2 }))).rejects.toThrow('code 2')
  })
  expect(errors).toEqual([])
  expect(jsonOf(await harness.call('whoami'))).toMatchObject({ label: 'second', pid: harness.server().pid })
})

test('a reload can rename a server and move it to another transport', async () => {
  const { host, load, servers } = setUp()
  const removed: string[] = []
  host.on('mcp/removed', ({ name }) => removed.push(name))
  const handle = await load(version('local'))
  await handle.reload({ serverName: 'far', url: (await httpServer({ tools: ['a'] })).url })
  expect(host.tools.list()).toMatchObject([{ server: 'far', tool: 'a' }])
  expect([servers.list().map(({ name }) => name), removed]).toEqual([['far'], ['s']])
})
