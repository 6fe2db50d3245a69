import { inspect } from 'node:util'
import { createHost, defineService } from '@plugboard/core'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { gate, never, plugin, settle, testHost, tool } from './support.ts'

test('load resolves to an active handle once apply has finished, and unload takes back all it did', async () => {
  const { host, names } = testHost()
  const states = []
  host.on('plugin/state', ({ state }) => states.push(state))
  const handle = await host.load(
    plugin('greeter', async (ctx) => {
      await settle()
      ctx.tools.register(tool('greet'))
    }),
  )
  expect([handle.id, handle.name, handle.state, names()]).toEqual(['greeter', 'greeter', 'active', ['greet']])
  await handle.unload()
  expect([names(), host.plugins]).toEqual([[], []])
  expect(states).toEqual(['loading', 'active', 'unloading', 'unloaded'])
})

test('undos run once, newest first, and one that throws does not stop the rest', async () => {
  const { host, logs } = testHost()
  const undone = []
  const handle = await host.load(
    plugin('p', async (ctx) => {
      ctx.effect(() => () => undone.push(1))
      ctx.effect(() => () => Promise.reject(new Error('stuck lid')))
      await ctx.effect(async () => () => settle().then(() => undone.push(2)))
      ctx.effect(() => () => {
        throw new Error('broken')
      })
      const early = ctx.effect(() => () => undone.push('early'))
      early()
      early()
    }),
  )
  await handle.unload()
  expect(undone).toEqual(['early', 2, 1])
  expect(logs).toEqual(['[p] An undo threw: broken', '[p] An undo threw: stuck lid'])
})

test('if apply throws, all it did is undone, load rejects and no handle is left', async () => {
  const { host, names } = testHost()
  const undone = []
  const cause = new Error('no disk')
  const loading = host.load(
    plugin('p', async (ctx) => {
      ctx.tools.register(tool('t'))
      ctx.effect(() => () => undone.push('parent'))
      await ctx.load(plugin('child', (child) => child.effect(() => () => undone.push('child'))))
      throw cause
    }),
  )
  await expect(loading).rejects.toMatchObject({ code: 'PLUGIN_FAILED', message: 'Plugin "p" failed: no disk', cause })
  expect([undone, names(), host.plugins]).toEqual([['child', 'parent'], [], []])
})

test('a config is checked and transformed by its schema, also an asynchronous one', async () => {
  const { host } = testHost()
  const seen = []
  const config = z.object({ port: z.number().default(80) }).refine(async ({ port }) => port > 0, 'must be positive')
  const web = plugin('web', (_, checked) => seen.push(checked), { config })
  host.load(web, {})
  await host.ready()
  expect(seen).toEqual([{ port: 80 }])
  await expect(host.load(web, { port: '1' })).rejects.toMatchObject({
    code: 'INVALID_CONFIG',
    message: expect.stringMatching(/"web".*port: /),
  })
})

test.each([
  [undefined, /not an object/],
  [() => {}, /not an object/],
  [Promise.resolve(), /Await it/],
  [{ default: plugin('p', () => {}) }, /`default` export/],
  [{ apply() {} }, /no `name`/],
  [{ name: 'p', apply() {}, config: { type: 'object' } }, /Standard Schema/],
  [{ name: 'p', apply() {}, inject: ['db'] }, /defineService/],
])('what is not a plugin is refused with its flaw (%#)', async (candidate, flaw) => {
  await expect(testHost().host.load(candidate)).rejects.toMatchObject({
    code: 'INVALID_PLUGIN',
    message: expect.stringMatching(flaw),
  })
})

test('ids are numbered by default, unique among siblings, and free as soon as unload begins', async () => {
  const { host } = testHost()
  const p = plugin('p', () => {})
  const [first, second] = [await host.load(p), await host.load(p)]
  expect([first.id, second.id]).toEqual(['p', 'p#2'])
  await expect(host.load(p, undefined, { id: 'p' })).rejects.toMatchObject({ code: 'PLUGIN_ID_TAKEN' })
  first.unload()
  expect((await host.load(p, undefined, { id: 'p' })).state).toBe('active')
})

test('a signal gives up on a load, and does nothing once the load is over', async () => {
  const { host } = testHost()
  const controller = new AbortController()
  const { signal } = controller
  const done = await host.load(
    plugin('done', () => {}),
    undefined,
    { signal },
  )
  const slow = plugin('slow', (ctx) => new Promise((resolve) => ctx.signal.addEventListener('abort', resolve)))
  const loading = host.load(slow, undefined, { signal })
  controller.abort()
  await expect(loading).rejects.toMatchObject({ code: 'PLUGIN_UNLOADED', message: expect.stringMatching(/cancelled/) })
  await expect(host.load(plugin('late', never), undefined, { signal })).rejects.toThrow(/cancelled/)
  expect(host.plugins).toEqual([done])
})

test('fail undoes a plugin and frees its namespace, ready reports it, and reload tries again', async () => {
  const { host } = testHost()
  let context
  const handle = await host.load(
    plugin('p', (ctx) => {
      context = ctx
      ctx.tools.namespace('files')
    }),
  )
  context.fail(new Error('lost the disk'))
  await expect(host.ready()).rejects.toMatchObject({ code: 'NOT_READY', message: expect.stringMatching(/"p".*disk/) })
  expect([handle.state, handle.error.code, context.signal.aborted]).toEqual(['failed', 'PLUGIN_FAILED', true])
  host.tools.namespace('files').release()
  await handle.reload()
  expect([handle.state, handle.error]).toEqual(['active', undefined])
})

test('fail during the first apply rejects the load', async () => {
  const { host } = testHost()
  await expect(host.load(plugin('p', (ctx) => ctx.fail('no')))).rejects.toThrow('Plugin "p" failed: no')
  expect(host.plugins).toEqual([])
})

test('children unload in parallel, before their parent', async () => {
  const { host } = testHost()
  const order = []
  const both = gate()
  const child = plugin('child', (ctx) => {
    ctx.effect(() => async () => {
      if (order.push('child') === 2) both.open()
      await both
    })
  })
  const parent = await host.load(
    plugin('parent', async (ctx) => {
      await Promise.all([ctx.load(child), ctx.load(child)])
      ctx.effect(() => () => order.push('parent'))
    }),
  )
  const { children } = parent
  await parent.unload()
  expect(order).toEqual(['child', 'child', 'parent'])
  expect(children.map(({ state }) => state)).toEqual(['unloaded', 'unloaded'])
})

test('an unloaded plugin can be loaded again under its id, with its config', async () => {
  const { host, names } = testHost()
  const handle = await host.load(
    plugin('p', (ctx, name) => ctx.tools.register(tool(name))),
    'kept',
    { id: 'mine' },
  )
  await expect(handle.loadAgain()).rejects.toMatchObject({ code: 'PLUGIN_ID_TAKEN' })
  await handle.unload()
  expect([(await handle.loadAgain()).id, names()]).toEqual(['mine', ['kept']])
})

test('handles and hosts work with await using, and a disposed host loads nothing', async () => {
  const undone = []
  const p = plugin('p', (ctx, name) => ctx.effect(() => () => undone.push(name)))
  const host = createHost()
  {
    await using _host = host
    await host.load(p, 'outer')
    await using _inner = await host.load(p, 'inner')
  }
  expect(undone).toEqual(['inner', 'outer'])
  await expect(host.load(p)).rejects.toMatchObject({ code: 'PLUGIN_UNLOADED' })
})

test.each([
  ['at once', (undo) => undo],
  ['later', async (undo) => undo],
])('a function that apply returns %s is its newest undo', async (_, give) => {
  const { host } = testHost()
  const undone = []
  const handle = await host.load(
    plugin('p', (ctx) => {
      ctx.effect(() => () => undone.push('effect'))
      return give(() => settle().then(() => undone.push('returned')))
    }),
  )
  expect(undone).toEqual([])
  await handle.unload()
  expect(undone).toEqual(['returned', 'effect'])
})

test("an effect's undo runs once even if apply returns it", async () => {
  const { host } = testHost()
  let runs = 0
  await host.load(plugin('p', (ctx) => ctx.effect(() => () => runs++)))
  await host.dispose()
  expect(runs).toBe(1)
})

test('unload waits for an undo that apply returns after unload has begun', async () => {
  const { host } = testHost()
  let undone = false
  const undo = () => settle().then(() => (undone = true))
  host.load(plugin('p', () => settle().then(() => undo))).catch(() => {})
  await host.dispose()
  expect(undone).toBe(true)
})

test('no config stands for an empty one if the schema is of an object', async () => {
  const { host } = testHost()
  const seen = []
  const load = (config) => host.load(plugin('p', (_, checked) => seen.push(checked), { config }))
  await load(z.object({ port: z.number().default(80) }))
  await load(z.object({}).optional())
  expect(seen).toEqual([{ port: 80 }, undefined])
  await expect(load(z.object({ port: z.number() }))).rejects.toThrow('port: ')
  await expect(load(z.string())).rejects.toThrow('received undefined')
})

test('a schema that throws has refused the config', async () => {
  const config = z.string().transform((text) => new URL(text))
  const web = plugin('web', () => {}, { config })
  await expect(testHost().host.load(web, 'nowhere')).rejects.toMatchObject({
    code: 'INVALID_CONFIG',
    message: expect.stringMatching(/"web".*Invalid URL/),
  })
})

test.each([
  ['effect', (host) => host.effect({})],
  ['expose', (host) => host.expose()],
  ['on', (host) => host.on('ping')],
  ['tools.guard', (host) => host.tools.guard('deny')],
  ['tools.use', (host) => host.tools.use()],
  ['`log`', () => createHost({ log: console.log })],
])('%s refuses at once what it could not call later', (name, misuse) => {
  expect(() => misuse(testHost().host)).toThrow(
    expect.objectContaining({ code: 'INVALID_USAGE', message: expect.stringContaining(name) }),
  )
})

test('a host that is made to fail says why', () => {
  const { host, logs } = testHost()
  host.fail(new Error('no disk'))
  expect([host.signal.aborted, logs]).toEqual([true, [expect.stringContaining('no disk')]])
})

test('handles print as a tree, without their configs', async () => {
  const { host } = testHost()
  const child = plugin('child', () => {}, { inject: [defineService('Db')] })
  const parent = plugin('parent', (ctx) => ctx.load(child))
  expect(inspect(await host.load(parent, { token: 'secret' }), { depth: null }).replace(/\s+/g, ' ')).toBe(
    "{ id: 'parent', state: 'active', children: [ { id: 'child', state: 'waiting', waitingFor: [ 'Db' ] } ] }",
  )
})
