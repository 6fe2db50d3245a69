import { setTimeout as sleep } from 'node:timers/promises'
import { journal, stdioServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { classic, setUp } from './harness.ts'

const names = ['a', 'b', 'c', 'd', 'e']
const inputSchema = { type: 'object' }

test.each([
  [undefined, []],
  ['empty', []],
  ['repeat', [expect.stringContaining('repeated a cursor')]],
] as const)('a paged list is read to its end when its last cursor is %s', async (cursors, warnings) => {
  const { load, tools, server } = setUp()
  await load(stdioServer({ tools: names, pageSize: 2, cursors }))
  expect(tools()).toEqual(names)
  expect(server().warnings).toEqual(warnings)
})

test('a list that never ends is refused at the stated limit', async () => {
  await expect(setUp().load(stdioServer({ tools: names, pageSize: 2, cursors: 'endless' }))).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: expect.stringContaining('1000 pages'),
  })
})

const nested = (levels: number): object => (levels ? { type: 'object', properties: { x: nested(levels - 1) } } : {})

test.each([
  [null, '#2', 'not an object'],
  [{ inputSchema }, '#2', 'no name'],
  [{ name: 7, inputSchema }, '#2', 'no name'],
  [{ name: 'bad' }, 'bad', 'inputSchema is missing'],
  [{ name: 'bad', inputSchema: [] }, 'bad', 'inputSchema is missing or is not an object'],
  [{ name: 'bad', inputSchema: { type: 'string' } }, 'bad', 'type of its inputSchema'],
  [{ name: 'bad', inputSchema: { type: 'object', properties: 'x' } }, 'bad', 'properties'],
  [{ name: 'bad', inputSchema: { type: 'object', required: true } }, 'bad', 'required'],
  [{ name: 'bad', inputSchema, description: {} }, 'bad', 'description'],
  [{ name: 'bad', inputSchema: nested(60) }, 'bad', '100 levels'],
])('a malformed tool is set aside with its reason, and the others work (%#)', async (bad, tool, reason) => {
  const { load, tools, server, logs } = setUp()
  await load(stdioServer({ tools: ['a', bad, 'b'] }))
  expect(tools()).toEqual(['a', 'b'])
  expect(server().setAside).toEqual([{ tool, reason: expect.stringContaining(reason) }])
  expect(logs).toEqual([expect.stringContaining(reason)])
})

test('a loosely written tool is tidied, and a sound schema is left as it is', async () => {
  const { host, load } = setUp()
  const sound = { $schema: 'https://json-schema.org/draft/2020-12/schema', ...inputSchema, $defs: { a: {} } }
  const loose = { name: 'a', description: null, inputSchema: { required: null }, outputSchema: 1, annotations: null }
  await load(stdioServer({ tools: [loose, { name: 'b', inputSchema: sound }] }))
  expect(host.tools.list()).toEqual([
    { name: 'mcp__s__a', server: 's', tool: 'a', description: '', inputSchema },
    { name: 'mcp__s__b', server: 's', tool: 'b', description: '', inputSchema: sound },
  ])
})

test('of a tool that is listed twice, the first is kept', async () => {
  const { host, load, server } = setUp()
  const twins = ['first', 'second'].map((description) => ({ name: 'a', description, inputSchema }))
  await load(stdioServer({ tools: [...twins, 'b'], pageSize: 1 }))
  expect(host.tools.list()).toMatchObject([{ description: 'first' }, { tool: 'b' }])
  expect(server().warnings).toEqual([expect.stringContaining('"a" more than once')])
})

test('exclude wins over include, a hidden tool cannot be called, and a misspelt filter is pointed out', async () => {
  const { load, tools, call, server } = setUp()
  await load({ ...stdioServer({ tools: names }), include: ['a', 'b', 'c'], exclude: ['b', 'dd'] })
  expect(tools()).toEqual(['a', 'c'])
  expect((await call('b')).error?.code).toBe('UNKNOWN_TOOL')
  expect(server().warnings).toEqual([expect.stringContaining('"dd"')])
})

test.each([
  ['only prompts', { capabilities: { prompts: {} }, ignore: ['tools/list'] }, []],
  ['nothing, and has no tools', { capabilities: {}, refuse: ['tools/list'] }, []],
  ['nothing, but has tools', { capabilities: {}, tools: ['a'] }, ['a']],
])('a server that declares %s loads', async (_, options, expected) => {
  const { load, tools } = setUp()
  await load(stdioServer(options))
  expect(tools()).toEqual(expected)
})

test.each(classic)('over %s, 1,000 list changes cost a few refetches, and the last list wins', async (_, start) => {
  const { host, load, call, tools } = setUp()
  const heard = journal()
  const config = await start({ tools: ['change'], journal: heard.path })
  await load({ ...config, exclude: ['hidden'] })
  if (config.url) await expect.poll(() => heard.read('http').some(({ verb }) => verb === 'GET')).toBe(true)
  await call('change', { times: 500, tools: ['change', 'early'] })
  await call('change', { times: 500, tools: ['change', 'hidden', 'late'] })
  await expect.poll(tools).toEqual(['change', 'late'])
  expect(heard.read('tools/list').length).toBeLessThan(10)
  expect(host.tools.list()).toHaveLength(2)
})

test('a list that has not really changed publishes nothing', async () => {
  const { host, load, call, tools } = setUp()
  const heard = journal()
  await load(stdioServer({ tools: ['change'], journal: heard.path }))
  const changes: unknown[] = []
  host.on('tools/changed', (change) => changes.push(change))
  await call('change')
  await expect.poll(() => heard.read('tools/list')).toHaveLength(2)
  await call('change', { tools: ['change', 'more'] })
  await expect.poll(tools).toEqual(['change', 'more'])
  expect(changes).toHaveLength(1)
})

test('a failed refetch keeps the old list, and a later one is heard', async () => {
  const { load, call, tools, server } = setUp()
  await load(stdioServer({ tools: ['change', 'a'] }))
  await call('change', { tools: ['change', 'b'], refuse: ['tools/list'] })
  await expect.poll(() => server().warnings).toEqual([expect.stringContaining('the old one stays')])
  expect(tools()).toEqual(['a', 'change'])
  await call('change', { refuse: [] })
  await expect.poll(tools).toEqual(['b', 'change'])
})

test('a server that announces a change whenever it is listed is asked less and less often', async () => {
  const heard = journal()
  await setUp().load(stdioServer({ restless: true, journal: heard.path }))
  const began = performance.now()
  await sleep(1_000)
  expect(heard.read('tools/list').length).toBeLessThan(8 + (performance.now() - began) / 1_000)
})
