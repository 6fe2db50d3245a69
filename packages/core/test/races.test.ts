import { defineService } from '@plugboard/core'
import { afterEach, expect, test, vi } from 'vitest'
import { gate, never, plugin, serve, settle, testHost, tool } from './support.ts'

afterEach(() => vi.useRealTimers())

test('unload during apply aborts the signal at once, rejects the load and waits for its clean-up', async () => {
  const { host, names } = testHost()
  const steps = []
  const loading = host.load(
    plugin('p', async (ctx) => {
      ctx.tools.register(tool('t'))
      await new Promise((resolve) => ctx.signal.addEventListener('abort', () => resolve(steps.push('aborted'))))
      await settle()
      steps.push('cleaned')
    }),
  )
  const unloading = host.plugins[0].unload()
  expect([steps, names()]).toEqual([['aborted'], []])
  await expect(loading).rejects.toMatchObject({ code: 'PLUGIN_UNLOADED' })
  await unloading
  expect(steps).toEqual(['aborted', 'cleaned'])
})

test('unload is bounded when apply never settles and an undo hangs, and the log names the undo', async () => {
  vi.useFakeTimers()
  const { host, logs } = testHost()
  const undone = []
  const loading = host.load(
    plugin('p', (ctx) => {
      ctx.effect(() => () => undone.push('older'))
      ctx.effect(
        () =>
          function closePort() {
            return never()
          },
      )
      return never()
    }),
  )
  const outcome = loading.catch((error) => error.code)
  const unloading = host.plugins[0].unload()
  await vi.advanceTimersByTimeAsync(4_900)
  expect(undone).toEqual([])
  await vi.advanceTimersByTimeAsync(1_100)
  await unloading
  expect([await outcome, undone, vi.getTimerCount()]).toEqual(['PLUGIN_UNLOADED', ['older'], 0])
  expect(logs).toEqual([expect.stringMatching(/^\[p\] The undo "closePort" was abandoned after 5000 ms/)])
})

test('whatever is registered after unload has begun is undone at once', async () => {
  const { host, names } = testHost()
  const Late = defineService('Late')
  let ctx
  const handle = await host.load(
    plugin('p', (context) => {
      ctx = context
    }),
  )
  handle.unload()
  const heard = []
  ctx.effect(() => () => heard.push('undone'))
  ctx.tools.register(tool('late'))
  serve(ctx, 'late', ['t'])
  ctx.tools.guard(() => 'deny')
  ctx.provide(Late, 1)
  ctx.on('ping', () => heard.push('ping'))
  host.emit('ping')
  expect([heard, names(), host.has(Late)]).toEqual([['undone'], [], false])
  await expect(ctx.load(plugin('child', () => {}))).rejects.toMatchObject({ code: 'PLUGIN_UNLOADED' })
  serve(host, 'late', ['t'])
  expect((await host.tools.call('mcp__late__t')).isError).toBe(false)
})

test('two unloads at once undo once, and both wait for it', async () => {
  const { host } = testHost()
  const undo = vi.fn(() => settle().then(() => 'done'))
  const handle = await host.load(plugin('p', (ctx) => ctx.effect(() => undo)))
  await Promise.race([handle.unload(), handle.unload(), host.dispose()])
  expect(undo.mock.settledResults).toEqual([{ type: 'fulfilled', value: 'done' }])
})

test('reload during unload is refused', async () => {
  const { host } = testHost()
  const apply = vi.fn()
  const handle = await host.load(plugin('p', apply))
  handle.unload()
  await expect(handle.reload()).rejects.toMatchObject({ code: 'PLUGIN_UNLOADED' })
  expect(apply).toHaveBeenCalledTimes(1)
})

test.each([false, true])('unload during a reload undoes both instances (exclusive: %s)', async (exclusive) => {
  const { host, names } = testHost()
  const undone = []
  const started = gate()
  const apply = async (ctx, version) => {
    serve(ctx, 's', ['t'])
    ctx.effect(() => () => undone.push(version))
    if (version === 2) await new Promise((resolve) => started.open(ctx.signal.addEventListener('abort', resolve)))
  }
  const handle = await host.load(plugin('p', apply, { exclusive }), 1)
  const reloads = Promise.allSettled([handle.reload(2), handle.reload(3)])
  await started
  await handle.unload()
  expect([undone.sort(), names(), handle.state]).toEqual([[1, 2], [], 'unloaded'])
  expect((await reloads).map(({ reason }) => reason.code)).toEqual(['PLUGIN_UNLOADED', 'PLUGIN_UNLOADED'])
})

test('plugins in a dependency cycle wait, and ready names each with what it waits for', async () => {
  const { host } = testHost()
  const [Egg, Hen] = [defineService('Egg'), defineService('Hen')]
  await host.load(plugin('hen', (ctx) => ctx.provide(Hen, 1), { inject: [Egg] }))
  await host.load(plugin('egg', (ctx) => ctx.provide(Egg, 1), { inject: [Hen] }))
  await expect(host.ready()).rejects.toThrow(/"hen" is waiting for Egg\.\n- "egg" is waiting for Hen\./)
  await host.dispose()
  expect(host.plugins).toEqual([])
})

test('a listener may unload a plugin the moment that it begins to load', async () => {
  const { host } = testHost()
  const apply = vi.fn()
  host.on('plugin/state', ({ handle, state }) => state === 'loading' && handle.unload())
  await expect(host.load(plugin('p', apply))).rejects.toMatchObject({ code: 'PLUGIN_UNLOADED' })
  expect([apply.mock.calls, host.plugins]).toEqual([[], []])
})
