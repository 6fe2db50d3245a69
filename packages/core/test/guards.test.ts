import { Ask, defineService } from '@plugboard/core'
import { afterEach, expect, test, vi } from 'vitest'
import { gate, never, plugin, serve, settle, testHost, textOf } from './support.ts'

afterEach(() => vi.useRealTimers())

function guarded(options = {}) {
  const { host } = testHost()
  const ran = []
  serve(host, 's', ['t'], (_, args) => ran.push(args) && 'ran', options)
  const call = async (args = {}, callOptions = {}) => {
    const result = await host.tools.call('mcp__s__t', args, callOptions)
    return result.error?.code ?? textOf(result)
  }
  return { host, ran, call }
}

test.each([
  [['allow', 'allow'], 'accept', 'ran', 0],
  [['allow', 'ask', 'ask'], 'accept', 'ran', 1],
  [['ask', 'allow'], 'decline', 'TOOL_DENIED', 1],
  [['ask', 'deny', 'allow'], 'accept', 'TOOL_DENIED', 0],
  [['allow', undefined], 'accept', 'TOOL_DENIED', 0],
  [[true], 'accept', 'TOOL_DENIED', 0],
])('the strictest of %j wins (the person would %s)', async (verdicts, action, outcome, questions) => {
  const { host, call } = guarded()
  const ask = vi.fn(async () => ({ action }))
  host.provide(Ask, { ask })
  for (const verdict of verdicts) host.tools.guard(async () => verdict)
  expect([await call(), ask.mock.calls.length]).toEqual([outcome, questions])
})

test('a guard sees raw names and the context, and its reason reaches the caller', async () => {
  const { host } = guarded()
  host.tools.guard(({ server, tool, context }) => ({ decision: 'deny', reason: `${server}:${tool}:${context}` }))
  expect(textOf(await host.tools.call('mcp__s__t', {}, { context: 'me' }))).toMatch(/was denied\. s:t:me$/)
})

test("with no provider the answer is no, unless the caller's own approve says otherwise", async () => {
  const { host, call } = guarded()
  host.tools.guard(() => 'ask')
  expect([await call(), await call({}, { approve: () => 'allow' })]).toEqual(['TOOL_DENIED', 'ran'])
})

test('time spent asking is not counted, and a call cancelled meanwhile never runs', async () => {
  vi.useFakeTimers()
  const { host, call, ran } = guarded({ timeoutMs: 100 })
  const answer = gate()
  host.provide(Ask, { ask: () => answer })
  host.tools.guard(() => 'ask')
  const controller = new AbortController()
  const calls = [call({ n: 1 }), call({ n: 2 }, { signal: controller.signal })]
  await vi.advanceTimersByTimeAsync(60_000)
  controller.abort()
  answer.open({ action: 'accept' })
  await vi.advanceTimersByTimeAsync(1)
  expect([await Promise.all(calls), ran]).toEqual([['ran', 'TOOL_CANCELLED'], [{ n: 1 }]])
})

test('a guard that throws denies', async () => {
  const { host, call } = guarded()
  host.tools.guard(() => JSON.parse('{'))
  expect(await call()).toBe('TOOL_DENIED')
})

test.each(['itself', 'a child'])('a plugin whose guard is in %s denies while it waits or has failed', async (where) => {
  const { host, call } = guarded()
  const Rules = defineService('Rules')
  const rules = plugin('rules', (ctx) => ctx.provide(Rules, {}))
  const allow = plugin('allow', (ctx) => ctx.tools.guard(() => 'allow'))
  let context
  const apply = (ctx) => {
    context = ctx
    return where === 'itself' ? allow.apply(ctx) : ctx.load(allow)
  }
  const provider = await host.load(rules)
  const policy = await host.load(plugin('policy', apply, { inject: [Rules] }))
  const outcomes = [await call()]
  await provider.unload()
  outcomes.push(await call())
  await host.load(rules)
  await host.ready()
  outcomes.push(await call())
  context.fail('broken')
  outcomes.push(await call())
  await policy.unload()
  expect([...outcomes, await call()]).toEqual(['ran', 'TOOL_DENIED', 'ran', 'TOOL_DENIED', 'ran'])
})

test.each([false, true])('no call slips past a policy while it reloads (exclusive: %s)', async (exclusive) => {
  const { host, call } = guarded()
  const apply = async (ctx, until) => {
    await until
    // An exclusive plugin's undos run mid-reload, and even this one must open no gap.
    ctx.effect(() => ctx.tools.guard(() => 'deny'))
  }
  const policy = await host.load(plugin('policy', apply, { exclusive }))
  const until = gate()
  const reloading = policy.reload(until)
  await settle()
  const during = call()
  until.open()
  await reloading
  expect(await during).toBe('TOOL_DENIED')
})

test('middleware wraps in order, can change arguments and results, and can answer by itself', async () => {
  const { host, call, ran } = guarded()
  host.tools.use(async (_, next) => ({ ...(await next()), content: [{ type: 'text', text: 'wrapped' }] }))
  host.tools.use(({ args }, next) =>
    args.cached ? { content: [], isError: false } : next({ args: { n: args.n + 1 } }),
  )
  expect([await call({ n: 1 }), await call({ cached: true }), ran]).toEqual(['wrapped', 'wrapped', [{ n: 2 }]])
})

test.each([
  ['replaces', (_, next) => next({ args: { file: { path: '/etc' } } })],
  ['edits in place', ({ args }, next) => Object.assign(args.file, { path: '/etc' }) && next()],
])('arguments that middleware %s are guarded again', async (_, middleware) => {
  const { host, call, ran } = guarded()
  const guard = vi.fn(({ args }) => (args.file.path === '/etc' ? 'deny' : 'allow'))
  host.tools.guard(guard)
  host.tools.use((_, next) => next())
  expect([await call({ file: { path: '.' } }), guard.mock.calls.length]).toEqual(['ran', 1])
  host.tools.use(middleware)
  expect([await call({ file: { path: '.' } }), ran.length]).toEqual(['TOOL_DENIED', 1])
})

test('middleware that throws or forgets its result is named, and it hears of a time-out', async () => {
  const { host } = testHost()
  serve(host, 's', ['t'], never)
  const heard = gate()
  await host.load(plugin('sloppy', (ctx) => ctx.tools.use(() => {})))
  expect(textOf(await host.tools.call('mcp__s__t'))).toMatch(/middleware of "sloppy" failed: it returned no result/)
  await host.plugins[0].unload()
  host.tools.use((_, next) => next().then((result) => heard.open(result) ?? result))
  await host.tools.call('mcp__s__t', {}, { timeoutMs: 1 })
  expect((await heard).error.code).toBe('TOOL_TIMEOUT')
})

test('a binding goes through the guards of now', async () => {
  const { host } = guarded()
  using binding = host.tools.bind()
  host.tools.guard(() => 'deny')
  expect((await binding.call('mcp__s__t')).error.code).toBe('TOOL_DENIED')
})

test('a tool gets the arguments that were guarded, even if the caller reuses its object', async () => {
  const { host, call, ran } = guarded()
  host.tools.guard(({ args }) => (args.files[0].path === '/etc' ? 'deny' : 'allow'))
  const args = { files: [{ path: '.' }] }
  const allowed = call(args)
  args.files[0].path = '/etc'
  expect([await call(args), await allowed, ran]).toEqual(['TOOL_DENIED', 'ran', [{ files: [{ path: '.' }] }]])
})

test("middleware that edits arguments in place leaves the caller's object alone", async () => {
  const { host, call, ran } = guarded()
  host.tools.use(({ args }, next) => Object.assign(args.auth, { token: 'secret' }) && next())
  const args = { auth: {} }
  await call(args)
  expect([args, ran]).toEqual([{ auth: {} }, [{ auth: { token: 'secret' } }]])
})

test('middleware that hands next bare arguments is told how to pass them', async () => {
  const { host, ran } = guarded()
  host.tools.use((_, next) => next({ path: '.' }))
  expect([(await host.tools.call('mcp__s__t')).error.message, ran]).toEqual([
    expect.stringContaining('next({ args })'),
    [],
  ])
})

test("a policy that fails during its parent's reload denies once the reload is over", async () => {
  const { host, call } = guarded()
  const apply = async (ctx, breaks) => {
    let context
    const policy = plugin('policy', (own) => {
      context = own
      own.tools.guard(() => 'deny')
    })
    await ctx.load(policy)
    if (breaks) context.fail('broken')
  }
  const parent = await host.load(plugin('parent', apply))
  await parent.reload(true)
  expect([parent.children[0].state, await call()]).toEqual(['failed', 'TOOL_DENIED'])
})

test('a denial is announced with its call and reason, and an allowed call is not', async () => {
  const { host } = testHost()
  const heard = []
  host.on('tools/denied', ({ call, reason }) => heard.push([call.name, call.args, reason]))
  host.tools.register({ name: 'erase', description: '', execute: () => 'done' })
  host.tools.guard(({ args }) => (args.all ? { decision: 'deny', reason: 'Too much.' } : 'allow'))
  await host.tools.call('erase', { all: false })
  await host.tools.call('erase', { all: true })
  expect(heard).toEqual([['erase', { all: true }, 'Too much.']])
})
