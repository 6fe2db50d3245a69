import { defineService } from '@plugboard/core'
import { codex, dsh, nameCatalog, stable } from '@plugboard/naming'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { plugin, serve, settle, testHost, textOf, tool } from './support.js'

// Names chosen to clash under every strategy, and with a native tool.
const SERVERS = ['a', 'a_', 'a-', 'a__b']
const TOOLS = ['b', '_b', 'c', 'b__c']
const SERVICES = [defineService('X'), defineService('Y')]
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
const rarely = fc.nat(5).map((n) => n === 0)

const { spec } = fc.letrec((tie) => ({
  spec: fc.record({
    server: fc.constantFrom(...SERVERS),
    tools: fc.subarray(TOOLS, { minLength: 1 }),
    needs: maybe(fc.constantFrom(...SERVICES)),
    gives: maybe(fc.constantFrom(...SERVICES)),
    ticks: fc.nat(12),
    native: rarely,
    guards: rarely,
    exclusive: rarely,
    throws: rarely,
    child: fc.oneof({ maxDepth: 2 }, fc.constant(undefined), fc.constant(undefined), tie('spec')),
  }),
}))
const step = fc.record({
  act: fc.constantFrom(...'load load reload reload unload fail bind release call call rename rest'.split(' ')),
  spec,
  pick: fc.nat(),
  ticks: fc.nat(30),
})

async function ticks(count) {
  for (let tick = 0; tick < count; tick++) await undefined
}

async function play(steps) {
  const { host, logs, changes } = testHost()
  const running = new Set()
  const wrong = []
  const pending = []
  const bindings = []

  const pluginOf = ({ server, tools, needs, gives, native, guards, exclusive, throws, child, ticks: delay }) => {
    const apply = async (ctx) => {
      const self = { ctx, server }
      const provider = needs && ctx.get(needs)
      const undone = (when) => provider && !running.has(provider) && wrong.push(`${when} after its provider was undone`)
      undone('started')
      running.add(self)
      ctx.effect(() => () => ticks(delay).then(() => [undone('undone'), running.delete(self)]))
      const answer = async (name) => {
        if (!running.has(self)) wrong.push('called after it was undone')
        await ticks(delay)
        if (!running.has(self)) wrong.push('undone during a call')
        return `${server}/${name}`
      }
      serve(ctx, server, tools, answer)
      await ticks(delay)
      if (gives && gives !== needs) ctx.provide(gives, self)
      if (native) ctx.tools.register(tool('mcp__a__b', () => 'undefined/mcp__a__b'))
      if (guards) ctx.tools.guard(() => 'allow')
      if (child) await ctx.load(pluginOf(child)).catch(() => {})
      if (throws) throw new Error('planned')
    }
    return plugin(server, apply, { exclusive, inject: needs ? [needs] : [] })
  }
  const tree = (handles) => handles.flatMap((handle) => [handle, ...tree(handle.children)])
  const expected = (error) => expect(error.message).toMatch(/planned|unloaded|taken|already/)

  for (const { act, spec, pick, ticks: delay } of steps) {
    const oneOf = (items) => items[pick % items.length]
    const handle = oneOf(tree(host.plugins))
    if (act === 'load') pending.push(host.load(pluginOf(spec)).catch(expected))
    if (act === 'reload') pending.push(handle?.replace(pluginOf(spec)).catch(expected))
    if (act === 'unload') pending.push(handle?.unload())
    if (act === 'fail') oneOf([...running])?.ctx.fail(new Error('planned'))
    if (act === 'bind') bindings.push(host.tools.bind())
    if (act === 'release') oneOf(bindings)?.release()
    if (act === 'rename') host.tools.setNaming(oneOf([codex, dsh, stable]))
    if (act === 'rest') await settle()
    if (act === 'call') {
      const toolset = oneOf([host.tools, ...bindings])
      for (const { name, server, tool } of toolset.list()) {
        const check = (result) =>
          expect([`${server}/${tool}`, 'TOOL_UNLOADED', 'TOOL_DENIED', 'BINDING_RELEASED']).toContain(
            result.error?.code ?? textOf(result),
          )
        pending.push(toolset.call(name).then(check))
      }
    }
    await ticks(delay)
  }
  await Promise.all(pending)
  for (const binding of bindings) binding.release()
  await settle()

  // At rest, only active plugins run, the catalog is theirs, it is rightly named, and the events add up to it.
  const list = host.tools.list()
  const handles = tree(host.plugins)
  const active = handles.filter(({ state }) => state === 'active').map(({ name }) => name)
  const bridged = list.filter(({ server }) => server !== undefined)
  const natives = list.filter(({ server }) => server === undefined).map(({ name }) => name)
  expect([...running].map(({ server }) => server).sort()).toEqual(active.sort())
  expect([...new Set(bridged.map(({ server }) => server))].sort()).toEqual(active)
  expect(bridged).toMatchObject(nameCatalog(host.tools.naming, bridged, natives))
  expect(replay(changes)).toEqual(list.map(({ name }) => name))
  for (const { state, waitingFor } of handles) {
    expect(['active', 'failed', waitingFor.length > 0 && 'waiting']).toContain(state)
  }

  await host.dispose()
  expect([running.size, host.plugins, host.tools.list(), wrong]).toEqual([0, [], [], []])
  expect(logs.filter((line) => !/planned|taken|already/.test(line))).toEqual([])
}

function replay(changes) {
  const names = new Set()
  for (const { added, removed, renamed } of changes) {
    for (const name of [...removed.map((t) => t.name), ...renamed.map((t) => t.from)]) names.delete(name)
    for (const name of [...added.map((t) => t.name), ...renamed.map((t) => t.to)]) names.add(name)
  }
  return [...names].sort()
}

test('under any interleaving, a call reaches only the tool that its name stood for, and dispose leaves nothing', async () => {
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 60, size: 'max' }), play), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 500),
  })
})
