import { httpServer, journal } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { quickly, setUp, textOf } from './harness.ts'

const patiently = { ...quickly, maxAttempts: 10_000 }

test('a server that adds a byte-order mark, and compresses by default, is understood', async () => {
  const { load, call } = setUp()
  await load({ url: (await httpServer({ replies: 'json', encoded: true })).url })
  expect(textOf(await call('echo', { text: 'hi' }))).toBe('hi')
})

test.each([404, 400])('after a restart, each call that is refused with %i is sent once more', async (status) => {
  const { load, call } = setUp()
  const heard = journal()
  const remote = await httpServer({ standingStream: false, unknownSessionStatus: status })
  await load({ url: remote.url, reconnect: false })
  await remote.restart({ journal: heard.path })

  const texts = ['a', 'b', 'c', 'd', 'e', 'f']
  expect((await Promise.all(texts.map((text) => call('echo', { text })))).map(textOf)).toEqual(texts)
  expect(heard.read('initialize')).toHaveLength(1)
  expect(heard.read('tools/call')).toHaveLength(texts.length)
})

test.each(['sse', 'legacy'] as const)('an idle client of %s notices a restart and its new tools', async (replies) => {
  const { load, call, tools } = setUp()
  const heard = journal()
  const remote = await httpServer({ replies, tools: ['echo'], journal: heard.path })
  await load({ url: remote.url, reconnect: patiently })
  await expect.poll(() => heard.read('http').some(({ verb }) => verb === 'GET')).toBe(true)
  await call('echo')
  await remote.restart({ tools: ['new'] })
  await expect.poll(tools).toEqual(['new'])
})

test.each(['json', 'sse', 'legacy'] as const)(
  'with %s, a crash fails its call, and the next waits for the server to return',
  async (replies) => {
    const { load, call, server } = setUp()
    const heard = journal()
    const remote = await httpServer({ replies, journal: heard.path })
    await load({ url: remote.url, reconnect: patiently })
    expect((await call('crash')).error?.code).toBe('SERVER_DISCONNECTED')
    await remote.stop()
    const waiting = call('echo', { text: 'back' })
    await expect.poll(() => server().status).toBe('reconnecting')
    await remote.restart()
    expect(textOf(await waiting)).toBe('back')
    expect(heard.read('tools/call').map(({ params }) => params?.name)).toEqual(['crash', 'echo'])
  },
)

test('a reply that is cut short is resumed, and its call is not sent again', async () => {
  const { load, call } = setUp()
  const heard = journal()
  await load({ url: (await httpServer({ replies: 'resumed', journal: heard.path })).url })
  expect(textOf(await call('echo', { text: 'resumed' }))).toBe('resumed')
  expect((await call('crash')).error?.code).toBe('SERVER_DISCONNECTED')
  expect(heard.read('tools/call')).toHaveLength(2)
})

test('every request has the headers, later ones name the session and revision, and unload ends the session', async () => {
  const heard = journal()
  const { url } = await httpServer({ journal: heard.path })
  await (await setUp().load({ url: `${url}?team=7`, headers: { 'X-Key': 'k' } })).unload()
  const [first, ...later] = heard.read('http')
  expect(first).toMatchObject({ url: '/mcp?team=7', headers: { 'x-key': 'k' } })
  const headers = { 'x-key': 'k', 'mcp-session-id': expect.any(String), 'mcp-protocol-version': '2025-11-25' }
  for (const entry of later) expect(entry).toMatchObject({ url: '/mcp?team=7', headers })
  expect(later.filter(({ verb }) => verb === 'DELETE')).toHaveLength(1)
})

test('a server with no sessions works', async () => {
  const { load, call } = setUp()
  await load({ url: (await httpServer({ stateless: true, replies: 'json' })).url })
  expect(textOf(await call('echo', { text: 'hi' }))).toBe('hi')
})

test('a cancelled call gives up its socket', async () => {
  const { load, call } = setUp()
  const heard = journal()
  await load({ url: (await httpServer({ journal: heard.path })).url })
  await call('hang', {}, { timeoutMs: 200 })
  await expect.poll(() => heard.read('hung up')).toHaveLength(1)
})

test.each([
  [429, 'Slow down'],
  [400, JSON.stringify({ error: { code: -32602, message: 'Slow down, session' } })],
])('HTTP error %i fails its own call and keeps the session', async (status, body) => {
  const { load, call, statuses } = setUp()
  await load({ url: (await httpServer()).url })
  await call('change', { times: 0, respond: { status, body } })
  expect((await call('echo')).error?.message).toMatch(new RegExp(`HTTP ${status}.*Slow down`))
  expect(statuses).toEqual(['connecting', 'ready'])
})

test("a URL's user and password become a Basic header", async () => {
  const heard = journal()
  const { url } = await httpServer({ journal: heard.path })
  await setUp().load({ url: url.replace('//', '//me:p%40ss@') })
  expect(heard.read('http')[0]?.headers?.authorization).toBe(`Basic ${btoa('me:p@ss')}`)
})

test.each([301, 302, 307, 308])('a %i within the origin is followed, with the headers', async (status) => {
  const { load, call } = setUp()
  const heard = journal()
  const respond = { path: '/old', status, headers: { location: '/mcp' } }
  const { url } = await httpServer({ respond, journal: heard.path })
  await load({ url: url.replace('/mcp', '/old'), headers: { 'x-key': 'k' } })
  expect(textOf(await call('echo', { text: 'hi' }))).toBe('hi')
  expect(new Set(heard.read('http').map(({ headers }) => headers?.['x-key']))).toEqual(new Set(['k']))
})

test.each(['streamable-http', 'sse'] as const)(
  'on %s nothing follows a redirect to another origin',
  async (transport) => {
    const heard = journal()
    const other = await httpServer({ journal: heard.path })
    const { url } = await httpServer({ respond: { status: 307, headers: { location: other.url } } })
    await expect(setUp().load({ url, transport, headers: { 'x-key': 'k' } })).rejects.toThrow(`origin, ${other.url}`)
    expect(heard.read()).toEqual([])
  },
)

test('nothing is posted to another origin that an HTTP+SSE server names', async () => {
  const heard = journal()
  const other = await httpServer({ journal: heard.path })
  const { url } = await httpServer({ replies: 'legacy', postTo: new URL(other.url).origin })
  await expect(setUp().load({ url })).rejects.toThrow('another origin')
  expect(heard.read()).toEqual([])
})

test('a pinned transport has no fallback', async () => {
  const { url } = await httpServer({ replies: 'legacy' })
  await expect(setUp().load({ url, transport: 'streamable-http' })).rejects.toThrow('HTTP 405')
})
