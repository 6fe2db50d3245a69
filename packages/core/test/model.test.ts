import { defineService } from '@plugboard/core'
import { codex, dsh, nameCatalog, stable } from '@plugboard/naming'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { plugin, serverTools, settle, testHost, textOf, tool } from './support.ts'

// Names chosen to clash under every strategy, and with a native tool.
const SERVERS = ['a', 'a_', 'a-', 'a__b']
const TOOLS = ['b', '_b', 'c', 'b__c']
const NATIVE = 'mcp__a__b'
const SERVICES = [defineService('X'), defineService('Y')]
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
const rarely = fc.nat(5).map((n) => n === 5)

const plain = { server: fc.constantFrom(...SERVERS), tools: fc.subarray(TOOLS, { minLength: 1 }), ticks: fc.nat(12) }
const { spec } = fc.letrec((tie) => ({
  spec: fc.record({
    ...plain,
    needs: maybe(fc.constantFrom(...SERVICES)),
    gives: maybe(fc.constantFrom(...SERVICES)),
    native: rarely,
    guards: rarely,
    exclusive: rarely,
    throws: rarely,
    child: fc.oneof({ maxDepth: 2 }, fc.constant(undefined), fc.constant(undefined), tie('spec')),
  }),
}))

function steps(acts, spec) {
  const step = fc.record({ act: fc.constantFrom(...acts.split(' ')), spec, pick: fc.nat(), ticks: fc.nat(30) })
  return fc.array(step, { minLength: 1, maxLength: 60, size: 'max' })
}

async function ticks(count) {
  for (let tick = 0; tick < count; tick++) await undefined
}

const tree = (handles) => handles.flatMap((handle) => [handle, ...tree(handle.children)])

/** Plugins that keep their own books: which instances run, which undos are owed, and what they saw go wrong. */
class World {
  running = new Set()
  owed = new Set()
  wrong = []

  pluginOf({ server, tools, needs, gives, native, guards, exclusive, throws, child, ticks: delay }) {
    const { running, owed, wrong } = this
    const apply = async (ctx) => {
      const self = { ctx, server, exclusive, undoing: false }
      const provider = needs && ctx.get(needs)
      const checkProvider = (when) => provider?.undoing && wrong.push(`${when} after its provider was undone`)
      checkProvider('started')
      for (const other of running) {
        if (other.ctx.id === ctx.id && (exclusive || other.exclusive)) wrong.push('an exclusive plugin ran twice')
      }
      running.add(self)
      ctx.effect(() => async () => {
        self.undoing = true
        await ticks(delay)
        checkProvider('undone')
        running.delete(self)
      })

      const answer = async (name) => {
        await ticks(delay * 4)
        if (self.undoing) wrong.push('undone before a call ended')
        return `${ctx.id} ${server}/${name}`
      }
      const offered = serverTools(tools, answer).map((tool) => ({ ...tool, description: ctx.id }))
      ctx.tools.namespace(server).replace(offered)

      // From here on, an unload may have begun.
      await ticks(delay)
      ctx.effect(() => owed.add(self) && (() => owed.delete(self) || wrong.push('an undo ran twice')))
      if (gives && gives !== needs) ctx.provide(gives, self)
      if (native) ctx.tools.register({ ...tool(NATIVE, () => `${ctx.id} undefined/${NATIVE}`), description: ctx.id })
      if (guards) ctx.tools.guard(({ args }) => (args.forbidden ? 'deny' : 'allow'))
      if (child) await this.load(ctx, child).catch(() => {})
      if (throws) throw new Error('planned')
    }
    return plugin(guards ? `${server} guarding` : server, apply, { exclusive, inject: needs ? [needs] : [] })
  }

  /** An id is its parent's, a dot, and a number that no other load has. */
  load(ctx, spec) {
    this.loads = (this.loads ?? 0) + 1
    return ctx.load(this.pluginOf(spec), undefined, { id: `${ctx.id}.${this.loads}` })
  }
}

/** A call that waits out an exclusive reload goes to a new instance, but only of the plugin that it was meant for. */
const familyOf = (id) => id.split('.').slice(0, 2).join('.')

async function play(steps, refusals) {
  const { host, logs, changes } = testHost()
  const world = new World()
  const pending = []
  const bindings = new Map()
  const released = new Set()
  const guarding = new Map()
  host.on('plugin/state', ({ handle, state }) => state === 'active' && guarding.set(handle, / /.test(handle.name)))
  host.tools.register(tool('probe'))
  // The first call in a process imports the validator, and would still be running when all else is at rest.
  await host.tools.call('probe')
  const expected = (error) => expect(error.message).toMatch(/planned|unloaded|taken|already/)
  const release = (binding) => binding && released.add(binding) && binding.release()

  const callAll = (toolset) => {
    const shown = bindings.get(toolset) ?? toolset.list()
    expect(toolset.list()).toEqual(shown)
    const excuses = released.has(toolset) ? ['BINDING_RELEASED', 'TOOL_UNLOADED'] : refusals
    for (const { name, server, tool, description } of shown.filter(({ name }) => name !== 'probe')) {
      const check = (result) => {
        if (result.error) return expect(excuses).toContain(result.error.code)
        const [id, answered] = textOf(result).split(' ')
        expect([familyOf(id), answered]).toEqual([familyOf(description), `${server}/${tool}`])
      }
      pending.push(toolset.call(name).then(check))
    }
  }

  // At rest, a guard is in force from its plugin's start until its unload, and denies all while that plugin is down.
  const rest = async () => {
    await settle()
    const handles = tree(host.plugins)
    const guards = handles.filter((handle) => guarding.get(handle))
    const denied = async (args) => (await host.tools.call('probe', args)).isError
    if (guards.length > 0) expect(await denied({ forbidden: true })).toBe(true)
    if (guards.some(({ state }) => state !== 'active')) expect(await denied({})).toBe(true)
    if (handles.every(({ state }) => state === 'active')) expect(await denied({})).toBe(false)
  }

  for (const { act, spec, pick, ticks: delay } of steps) {
    const oneOf = (items) => [...items][pick % [...items].length]
    const handle = oneOf(tree(host.plugins))
    if (act === 'load') pending.push(world.load(host, spec).catch(expected))
    if (act === 'reload') pending.push(handle?.replace(world.pluginOf(spec)).catch(expected))
    if (act === 'unload') pending.push(handle?.unload())
    if (act === 'fail') oneOf(world.running)?.ctx.fail(new Error('planned'))
    if (act === 'bind') bindings.set(host.tools.bind(), host.tools.list())
    if (act === 'release') release(oneOf(bindings.keys()))
    if (act === 'rename') host.tools.setNaming(oneOf([codex, dsh, stable]))
    if (act === 'rest') await rest()
    if (act === 'call') callAll(oneOf([host.tools, ...bindings.keys()]))
    await ticks(delay)
  }
  await Promise.all(pending)
  for (const binding of bindings.keys()) release(binding)
  await rest()

  // At rest, only active plugins run, the catalog is theirs, it is rightly named, and the events add up to it.
  const list = host.tools.list()
  const handles = tree(host.plugins)
  const active = handles.filter(({ state }) => state === 'active').map(({ id }) => id)
  const bridged = list.filter(({ server }) => server !== undefined)
  const natives = list.filter(({ server }) => server === undefined).map(({ name }) => name)
  expect([...world.running].map(({ ctx }) => ctx.id).sort()).toEqual(active.sort())
  expect([...new Set(bridged.map(({ description }) => description))].sort()).toEqual(active)
  expect(bridged).toMatchObject(nameCatalog(host.tools.naming, bridged, natives))
  expect(replay(changes)).toEqual(list.map(({ name }) => name))
  for (const { state, waitingFor } of handles) {
    expect(['active', 'failed', waitingFor.length > 0 && 'waiting']).toContain(state)
  }

  await host.dispose()
  expect([world.running.size, world.owed.size, host.plugins, host.tools.list()]).toEqual([0, 0, [], []])
  expect([...world.wrong, ...logs.filter((line) => !/planned|taken|already/.test(line))]).toEqual([])
}

function replay(changes) {
  const names = new Set()
  for (const { added, removed, renamed } of changes) {
    for (const name of [...removed.map((t) => t.name), ...renamed.map((t) => t.from)]) names.delete(name)
    for (const name of [...added.map((t) => t.name), ...renamed.map((t) => t.to)]) names.add(name)
  }
  return [...names].sort()
}

function holds(steps, refusals, runs) {
  const options = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? runs) }
  return fc.assert(
    fc.property(steps, (steps) => play(steps, refusals)),
    options,
  )
}

test('under any interleaving, a call reaches only the tool that its name stood for, and dispose leaves nothing', () => {
  const acts = 'load load reload reload unload fail bind release call call rename rest'
  return holds(steps(acts, spec), ['TOOL_UNLOADED', 'TOOL_DENIED'], 500)
})

test('reloads and renames alone lose no call, whether it is made live or through a binding', () =>
  holds(steps('load reload reload bind release call call rename rest', fc.record(plain)), [], 100))
