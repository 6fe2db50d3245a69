import { codex, dsh } from '@plugboard/naming'
import { expect, test } from 'vitest'
import { serve, server, serverTools, testHost, textOf, tool } from './support.js'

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
