import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { httpServer, isAlive, journal, stdioServer, tempDir } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { mcpClient } from '../src/index.ts'
import { classic, jsonOf, setUp } from './harness.ts'

test.each(['initialize', 'tools/list'])(
  'a server that never answers %s times out while others load',
  async (method) => {
    const { load, servers, server } = setUp()
    const loading = load({ ...stdioServer({ ignore: [method], stubborn: true }), startupTimeoutMs: 1_000 }).catch(
      (e) => e,
    )
    const { pid, status } = server()
    expect(status).toBe('connecting')
    await load({ serverName: 'other', ...stdioServer() })

    expect(await loading).toMatchObject({ code: 'SERVER_START_TIMEOUT', message: expect.stringContaining('1000 ms') })
    expect(isAlive(pid)).toBe(false)
    expect(servers.list().map(({ name }) => name)).toEqual(['other'])
    expect((await load(stdioServer())).state).toBe('active')
  },
)

test.each(classic)('a server that never answers over %s times out', async (_, start) => {
  const { load } = setUp()
  const config = { ...(await start({ ignore: ['initialize'] })), startupTimeoutMs: 200 }
  await expect(load(config)).rejects.toMatchObject({ code: 'SERVER_START_TIMEOUT' })
})

test.each(classic.flatMap(([name, start]) => ['initialize', 'tools/list'].map((method) => ({ name, start, method }))))(
  'unload does not wait for the answer to $method over $name',
  async ({ start, method }) => {
    const { host, load } = setUp()
    const heard = journal()
    const config = await start({ ignore: [method], journal: heard.path })
    const loading = load({ ...config, startupTimeoutMs: 600_000 }).catch((error) => error)
    await expect.poll(() => heard.read(method)).toHaveLength(1)
    await host.plugins[0]?.unload()
    expect((await loading).code).toBe('PLUGIN_UNLOADED')
    expect(heard.pids().filter(isAlive)).toEqual([])
  },
)

test('a load that is cancelled in the tick that began it leaves no process', async () => {
  const { host, server } = setUp()
  const caller = new AbortController()
  const loading = host.load(mcpClient, { serverName: 's', ...stdioServer({ stubborn: true }) }, caller)
  const { pid } = server()
  caller.abort()
  await expect(loading).rejects.toMatchObject({ code: 'PLUGIN_UNLOADED' })
  expect(isAlive(pid)).toBe(false)
})

const file = () => {
  const path = join(tempDir(), 'plain.txt')
  writeFileSync(path, '')
  return path
}

test.each([
  ['does not exist', () => ({ command: 'no-such-command' }), /"s" \(no-such-command\) did not start.*not found/],
  ['has its arguments in its command', () => ({ command: 'node server.js' }), /Put its arguments in `args`/],
  ['is not executable', () => ({ command: file() }), /plain\.txt.*EACCES/],
  ['lies under a file', () => ({ command: join(file(), 'server') }), /ENOTDIR/],
  ['has no such cwd', () => ({ ...stdioServer(), cwd: join(tempDir(), 'gone') }), /cwd.*gone, is not a folder/],
  ['exits at once', () => stdioServer({ exitCode: 7, stderr: 'No database' }), /node.*code 7.*No database/s],
  ['exits with success', () => stdioServer({ exitCode: 0 }), /exited with code 0/],
  ['closes its stdout', () => ({ command: 'sh', args: ['-c', 'exec >&-; sleep 60'] }), /closed its stdin or stdout/],
  ['refuses the handshake', () => stdioServer({ refuse: ['initialize'] }), /No initialize today/],
  ['refuses to list', () => stdioServer({ refuse: ['tools/list'] }), /No tools\/list today/],
  ['speaks an unknown revision', () => stdioServer({ revision: '1999-01-01' }), /revision 1999-01-01/],
])('load says why a server that %s did not start, and leaves nothing', async (_, config, message) => {
  const { host, load, servers } = setUp()
  await expect(load(config())).rejects.toMatchObject({
    code: 'SERVER_START_FAILED',
    message: expect.stringMatching(message),
  })
  expect([host.plugins, servers.list()]).toEqual([[], []])
})

test.each([
  [{ status: 500, body: 'Out of order' }, /HTTP 500.*Out of order/],
  [{ status: 404 }, /HTTP 404.*Check its `url`/],
  [{ status: 200, headers: { 'content-type': 'text/html' }, body: '<h1>Welcome</h1>' }, /not an MCP message/],
  [{ status: 307, headers: { location: '/mcp' } }, /HTTP 307/],
])('load says why a URL that answers %j is no server', async (respond, message) => {
  const { url } = await httpServer({ respond })
  await expect(setUp().load({ url })).rejects.toMatchObject({
    code: 'SERVER_START_FAILED',
    message: expect.stringMatching(message),
  })
})

test('load says that nothing listens at a URL', async () => {
  const remote = await httpServer()
  await remote.stop()
  await expect(setUp().load({ url: remote.url })).rejects.toThrow(/could not be reached.*ECONNREFUSED/)
})

test('a second server of the same name is refused before it is started', async () => {
  const { load, call, server } = setUp()
  const heard = journal()
  await load(stdioServer({ label: 'first' }))
  await expect(load(stdioServer({ journal: heard.path }))).rejects.toMatchObject({ code: 'NAMESPACE_TAKEN' })
  expect(jsonOf(await call('whoami'))).toMatchObject({ label: 'first', pid: server().pid })
  expect(heard.read()).toEqual([])
})

test('a pinned revision is offered, and a server that answers with another is refused', async () => {
  const { load, server } = setUp()
  await load({ ...stdioServer(), protocol: '2025-03-26' })
  expect(server().protocol).toBe('2025-03-26')
  const other = { serverName: 'other', ...stdioServer({ revision: '2025-06-18' }), protocol: '2025-03-26' } as const
  await expect(load(other)).rejects.toThrow(/speaks revision 2025-06-18/)
})
