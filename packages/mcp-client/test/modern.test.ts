import { httpServer, journal, modernHttpServer, modernStdioServer, stdioServer } from '@plugboard/fixtures'
import { describe, expect, test } from 'vitest'
import { jsonOf, modern, quickly, setUp, textOf } from './harness.ts'

describe.each(modern)('over %s', (_, start) => {
  test.each([undefined, '2026-07-28'] as const)(
    'with protocol %s, the server starts once and works',
    async (protocol) => {
      const { load, call, server } = setUp()
      const heard = journal()
      await load({ ...(await start({ journal: heard.path, instructions: 'Be brief.' })), protocol })
      expect(server()).toMatchObject({ protocol: '2026-07-28', instructions: 'Be brief.', warnings: [] })
      expect([jsonOf(await call('whoami')).pid]).toEqual(heard.pids())
      expect(await server().listPrompts()).toMatchObject([{ name: 'greet' }])
      expect(await server().getPrompt('greet', { name: 'you' })).toMatchObject({
        messages: [{ content: { text: 'Hello, you' } }],
      })
      expect(await server().listResources()).toMatchObject([{ uri: 'note://one' }])
      expect(await server().readResource('note://one')).toMatchObject([{ text: 'A note' }])
    },
  )

  test('a list change is heard', async () => {
    const { load, call, tools } = setUp()
    await load(await start())
    await call('add_tool', { name: 'novel' })
    await expect.poll(tools).toContain('novel')
    expect(textOf(await call('novel'))).toBe('novel')
  })

  test('the server hears of a cancellation', async () => {
    const { load, call } = setUp()
    const heard = journal()
    await load(await start({ journal: heard.path }))
    const caller = new AbortController()
    const running = call('hang', {}, { signal: caller.signal })
    await expect.poll(() => heard.read('hanging')).toHaveLength(1)
    caller.abort()
    expect((await running).error?.code).toBe('TOOL_CANCELLED')
    await expect.poll(() => heard.read('cancelled')).toHaveLength(1)
  })

  test('an oversized result is refused, and the server is usable afterwards', async () => {
    const { load, call } = setUp()
    await load({ ...(await start()), maxMessageBytes: 50_000 })
    expect((await call('big', { bytes: 500_000 })).error?.code).toBe('MESSAGE_TOO_LARGE')
    expect(textOf(await call('echo', { text: 'hi' }))).toBe('hi')
  })

  test('pinned to an older revision, it fails with its refusal', async () => {
    await expect(setUp().load({ ...(await start()), protocol: '2025-11-25' })).rejects.toThrow(/protocol version/i)
  })
})

test('a crashed local server comes back', async () => {
  const { load, call } = setUp()
  await load({ ...modernStdioServer(), reconnect: quickly })
  expect((await call('crash', { code: 6 })).error?.message).toContain('code 6')
  expect(textOf(await call('echo', { text: 'back' }))).toBe('back')
})

test('list changes are still heard after a remote server restarts', async () => {
  const { load, call, tools } = setUp()
  const remote = await modernHttpServer()
  await load({ url: remote.url, reconnect: { ...quickly, maxAttempts: 10_000 } })
  await remote.restart()
  await call('add_tool', { name: 'novel' })
  await expect.poll(tools).toContain('novel')
})

test.each([
  ['north', 'north'],
  [' Tromsø', '=?base64?IFRyb21zw7g=?='],
])('the argument "%s" is mirrored in a header that the server accepts', async (region, header) => {
  const { load, call } = setUp()
  const heard = journal()
  await load({ url: (await modernHttpServer({ journal: heard.path })).url })
  expect(textOf(await call('route', { region }))).toBe(region)
  expect(heard.read('http').at(-1)?.headers).toMatchObject({ 'mcp-name': 'route', 'mcp-param-region': header })
})

test('one bad tool or unknown block costs nothing else in this revision either', async () => {
  const { load, call, tools, server } = setUp()
  const mirroring = (name: string, properties: object) => ({ name, inputSchema: { type: 'object', properties } })
  const header = (name: string, type = 'string') => ({ type, 'x-mcp-header': name })
  const bad = [
    { name: 'bare' },
    mirroring('spaced', { a: header('A B') }),
    mirroring('fraction', { a: header('A', 'number') }),
    mirroring('twice', { a: header('A'), b: header('a') }),
    mirroring('listed', { a: { type: 'array', items: header('A') } }),
  ]
  const { url } = await httpServer({ revision: '2026-07-28', stateless: true, tools: ['reply', ...bad] })
  await load({ url })
  expect([server().protocol, tools()]).toEqual(['2026-07-28', ['reply']])
  expect(server().setAside.map(({ tool }) => tool)).toEqual(bad.map(({ name }) => name))
  const content = [{ type: 'hologram' }]
  expect(await call('reply', { result: { content } })).toEqual({ content, isError: false })
})

test('pinned to 2026-07-28, an older server fails with the reason', async () => {
  await expect(setUp().load({ ...stdioServer(), protocol: '2026-07-28' })).rejects.toThrow(/revision 2026-07-28/)
})
