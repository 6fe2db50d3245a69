import { codex, dsh, nameCatalog, stable } from '@plugboard/naming'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { serve, server, serverTools, testHost, textOf, tool } from './support.ts'

test('the list is sorted by name and the same whatever the load order', async () => {
  const lists = []
  for (const order of [
    ['b', 'a-1', 'a_1'],
    ['a_1', 'a-1', 'b'],
  ]) {
    const { host } = testHost({ naming: codex })
    for (const name of order) await host.load(server, { name, tools: ['y', 'x'] })
    lists.push(host.tools.list())
  }
  expect(lists[0]).toEqual(lists[1])
  expect(lists[0].map(({ name }) => name)).toEqual(lists[0].map(({ name }) => name).sort())
  expect(lists[0].at(-1)).toMatchObject({ name: 'mcp__b__y', namespace: 'mcp__b', localName: 'y', server: 'b' })
})

test('a namespace has one owner, who replaces its tools as a whole; an unchanged list publishes nothing', () => {
  const { host, changes } = testHost()
  const namespace = serve(host, 's', ['kept', 'edited', 'gone', 'kept'])
  expect(() => host.tools.namespace('s')).toThrow(expect.objectContaining({ code: 'NAMESPACE_TAKEN' }))
  const next = () => serverTools(['kept', 'edited', 'new']).map((t, i) => (i === 1 ? { ...t, description: 'x' } : t))
  namespace.replace(next())
  namespace.replace(next())
  expect(changes.slice(1)).toMatchObject([
    { added: [{ tool: 'new' }], removed: [{ tool: 'gone' }], updated: [{ tool: 'edited' }], renamed: [] },
  ])
})

test('under codex a clashing server renames a live tool, and a binding answers to the name it showed', async () => {
  const { host, changes } = testHost({ naming: codex })
  await host.load(server, { name: 'basic-server', tools: ['lookup'] })
  using binding = host.tools.bind()
  await host.load(server, { name: 'basic_server', tools: ['lookup'] })
  const [from, to] = ['mcp__basic_server__lookup', 'mcp__basic_server_756d1be7d674__lookup']
  expect(changes[1].renamed).toEqual([{ server: 'basic-server', tool: 'lookup', from, to }])
  expect(textOf(await binding.call(from))).toBe('basic-server/lookup')
  expect((await host.tools.call(from)).error.code).toBe('UNKNOWN_TOOL')
  expect(binding.list().map(({ name }) => name)).toEqual([from])
})

test('a native tool keeps its name, and the bridged tool that wanted it moves aside until it goes', async () => {
  const { host, names } = testHost()
  serve(host, 's', ['t'])
  const remove = host.tools.register(tool('mcp__s__t', () => 'native'))
  const answers = await Promise.all(names().map(async (name) => textOf(await host.tools.call(name))))
  expect(answers).toEqual(['native', 's/t'])
  remove()
  expect(names()).toEqual(['mcp__s__t'])
})

test('setNaming renames the live catalog in one event', () => {
  const { host, changes } = testHost()
  serve(host, 'my-server', ['t'])
  host.tools.setNaming(codex)
  expect(changes.slice(1)).toMatchObject([{ renamed: [{ from: 'mcp__my-server__t', to: 'mcp__my_server__t' }] }])
  expect(host.tools.naming).toBe(codex)
})

const picky = { id: 'picky', maxLength: 64, assign: (tools) => dsh.assign(tools.filter((t) => t.tool !== 'bad')) }

test('a strategy that fails changes nothing, whether in setNaming, a load or a reload', async () => {
  const { host, names } = testHost()
  const handle = await host.load(server, { name: 's', tools: ['bad'] })
  expect(() => host.tools.setNaming(picky)).toThrow(expect.objectContaining({ code: 'INVALID_STRATEGY' }))
  expect(host.tools.naming).toBe(dsh)
  await handle.reload({ name: 's', tools: ['good'] })
  host.tools.setNaming(picky)
  await expect(host.load(server, { name: 'z', tools: ['bad'] })).rejects.toMatchObject({ code: 'INVALID_STRATEGY' })
  await expect(handle.reload({ name: 's', tools: ['bad'] })).rejects.toMatchObject({ code: 'INVALID_STRATEGY' })
  expect(names()).toEqual(['mcp__s__good'])
})

test('a strategy that fails cannot stop an unload', async () => {
  let broken = false
  const { host, names, logs } = testHost({ naming: { ...picky, assign: (tools) => (broken ? [] : dsh.assign(tools)) } })
  serve(host, 'stays', ['t'])
  const handle = await host.load(server, { name: 'goes', tools: ['t'] })
  broken = true
  await handle.unload()
  expect([names(), logs]).toEqual([['mcp__stays__t'], [expect.stringMatching(/picky/)]])
})

test("after an unload a binding gets TOOL_UNLOADED, never the next owner's tool", async () => {
  const { host } = testHost()
  const handle = await host.load(server, { name: 's', tools: ['t'] })
  const binding = host.tools.bind()
  await handle.unload()
  await host.load(server, { name: 's', tools: ['t'] })
  expect((await binding.call('mcp__s__t')).error.code).toBe('TOOL_UNLOADED')
  const fresh = host.tools.bind()
  fresh.release()
  expect((await fresh.call('mcp__s__t')).error.code).toBe('BINDING_RELEASED')
})

// Run together, as codex does, `s1` and `0t` are `s10` and `t`. Joined, `s1` and `a__t` are `s1__a` and `t`.
const NESTED = ['s', 's1', 's10', 's11', 's100', 's1_', 's1-', 's1__a', 's1__b']
const TAILS = ['t', '0t', '1t', '00t', '10t', '_t', 'a__t', 'b__t']
const NATIVES = ['mcp__s1__t', 'mcp__s1__a__t', 'mcp__s10__t']

// Independent, and full of ties: within a server, between servers, with a native tool and with another tool's tag.
const TAGGED = nameCatalog(dsh, [{ server: 's1', tool: 't' }], ['mcp__s1__t'])[0].name
const clashing = {
  id: 'clashing',
  maxLength: 64,
  independent: true,
  assign: (tools) =>
    tools.map((raw) => {
      const digits = raw.server + raw.tool
      return { ...raw, name: digits === 's100t' ? TAGGED : `mcp__${digits.slice(0, -1).replace(/[0_]+$/, '')}__t` }
    }),
}

test.each([codex, dsh, stable, clashing])(
  'under $id, renaming only nearby servers gives the names of the whole catalog',
  async (naming) => {
    const change = fc.oneof(
      { weight: 5, arbitrary: fc.record({ server: fc.constantFrom(...NESTED), tools: fc.subarray(TAILS) }) },
      fc.record({ native: fc.constantFrom(...NATIVES) }),
    )
    const play = (changes) => {
      const { tools } = testHost({ naming }).host
      const namespaces = new Map(NESTED.map((server) => [server, tools.namespace(server)]))
      const natives = new Map()
      const offered = new Map()
      for (const { server, tools: names, native } of changes) {
        if (server) namespaces.get(server).replace(serverTools(offered.set(server, names).get(server)))
        else if (!natives.has(native)) natives.set(native, tools.register(tool(native)))
        else natives.get(native)() ?? natives.delete(native)

        const raw = [...offered].flatMap(([server, names]) => names.map((tool) => ({ server, tool })))
        const line = ({ name, server, tool, localName }) => [name, server, tool, localName].join(' ')
        const listed = tools.list().filter(({ server }) => server)
        expect(listed.map(line).sort()).toEqual(nameCatalog(naming, raw, natives).map(line).sort())
      }
    }
    await fc.assert(fc.property(fc.array(change, { maxLength: 25, size: 'max' }), play), { seed: 1, numRuns: 200 })
  },
)

test('under an independent strategy a server is named along with those that it clashes with, and no others', () => {
  const asked = new Set()
  const assign = (tools) => tools.map((raw) => asked.add(raw.server) && { ...raw, name: raw.tool })
  const { host } = testHost({ naming: { id: 'bare', maxLength: 64, independent: true, assign } })
  for (const name of ['a', 'b', 'c']) serve(host, name, [name])
  const askedFor = (change) => {
    asked.clear()
    change()
    return [...asked].sort()
  }
  const newcomer = host.tools.namespace('d')
  expect(askedFor(() => newcomer.replace(serverTools(['b', 'd'])))).toEqual(['b', 'd'])
  expect(askedFor(() => newcomer.release())).toEqual(['b'])
  expect(askedFor(() => serve(host, 'e', ['e']))).toEqual(['e'])
})
