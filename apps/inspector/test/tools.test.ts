import { expect, test } from 'vitest'
import { inspected, offering } from './setup.ts'

test('the catalog has raw and public names, and sizes in bytes of JSON', async () => {
  const { host, ask } = await inspected()
  const before = await ask('state', {})
  await host.load(offering('docs', [{ name: 'find', description: '検索' }]))
  expect((await ask('state', { after: before.version })).catalogVersion).not.toBe(before.catalogVersion)
  const definition = '{"name":"mcp__docs__find","description":"検索","inputSchema":{"type":"object"}}'
  expect(await ask('catalog', {})).toEqual({
    tools: [{ name: 'mcp__docs__find', server: 'docs', tool: 'find', summary: '検索' }],
    sizes: [{ server: 'docs', tools: 1, bytes: definition.length + 4 }],
  })
})

test('a call from the page goes through the guards, and is listed once whatever they say', async () => {
  const { host, ask } = await inspected()
  await host.load(offering('docs', ['find', 'erase']))
  host.tools.guard(({ tool }) => (tool === 'erase' ? 'deny' : 'allow'))
  const found = await ask('call', { server: 'docs', tool: 'find', args: { constructor: 1 } })
  expect(found.text).toBe('{"constructor":1}')
  expect((await ask('call', { server: 'docs', tool: 'erase', args: {} })).code).toBe('TOOL_DENIED')
  // This one is denied only after middleware has changed it.
  host.tools.use((_, next) => next({ args: { late: true } }))
  host.tools.guard(({ args }) => (args.late ? 'deny' : 'allow'))
  await ask('call', { server: 'docs', tool: 'find', args: {} })
  await host.tools.call('mcp__docs__erase')
  const listed = (await ask('state', {})).calls.map(({ tool, end }) => `${tool} ${end?.code ?? 'ok'}`)
  expect(listed).toEqual(['erase TOOL_DENIED', 'find TOOL_DENIED', 'erase TOOL_DENIED', 'find ok'])
})

test('a call is cancelled when the page stops waiting', async () => {
  const { host, ask } = await inspected()
  host.tools.register({ name: 'hang', description: '', execute: () => new Promise(() => {}) })
  const latest = async () => (await ask('state', {})).calls[0]
  const controller = new AbortController()
  ask('call', { tool: 'hang', args: {} }, controller.signal).catch(() => {})
  await expect.poll(latest).toMatchObject({ name: 'hang' })
  controller.abort()
  await expect.poll(latest).toMatchObject({ end: { isError: true, code: 'TOOL_CANCELLED' } })
})

test("the program's latest 100 calls are listed, without arguments, results or messages", async () => {
  const { host, ask } = await inspected()
  await host.load(offering('docs', ['find']))
  host.tools.register({ name: 'fail', description: '', execute: () => Promise.reject(new Error('hunter2')) })
  for (let count = 0; count < 120; count++) await host.tools.call('mcp__docs__find', { key: 'hunter2' })
  await host.tools.call('fail')
  const { calls } = await ask('state', {})
  expect(calls).toHaveLength(100)
  expect(calls[0]).toMatchObject({ name: 'fail', end: { code: 'TOOL_FAILED' } })
  expect(calls[1]).toMatchObject({ server: 'docs', tool: 'find', end: { isError: false, ms: expect.any(Number) } })
  expect(JSON.stringify(calls)).not.toContain('hunter2')
})
