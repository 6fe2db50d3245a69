import { setTimeout as sleep } from 'node:timers/promises'
import { httpServer, journal, stdioServer } from '@plugboard/fixtures'
import { describe, expect, test } from 'vitest'
import { classic, jsonOf, modern, setUp } from './harness.ts'

const requestedSchema = {
  type: 'object',
  properties: { city: { type: 'string', default: 'Oslo' }, days: { type: 'integer', default: 3 } },
}
const form = { params: { message: 'Where to?', requestedSchema } }
const page = { mode: 'url', message: 'Sign in', url: 'https://login.invalid/', elicitationId: '1' }

describe.each([...classic.filter(([name]) => !name.includes('JSON')), ...modern])('over %s', (_, start) => {
  test("a form goes to Ask with the server's name and the call's context, and defaults fill its gaps", async () => {
    const { load, call, answerWith } = setUp()
    await load(await start())
    const questions = answerWith(() => ({ action: 'accept', values: { days: 0, city: undefined } }))
    const answer = jsonOf(await call('ask', form, { context: 'mine' }))
    expect(answer).toEqual({ action: 'accept', content: { city: 'Oslo', days: 0 } })
    expect(questions).toMatchObject([
      { kind: 'form', from: 's', message: 'Where to?', schema: requestedSchema, context: 'mine' },
    ])
  })

  test('a URL goes to Ask, and with no provider it is declined', async () => {
    const { load, call, answerWith } = setUp()
    await load(await start())
    expect(jsonOf(await call('ask', { params: page }))).toEqual({ action: 'decline' })
    const questions = answerWith(() => ({ action: 'accept' }))
    expect(jsonOf(await call('ask', { params: page }))).toEqual({ action: 'accept' })
    expect(questions).toMatchObject([{ kind: 'url', url: page.url }])
  })

  test('the time that a person takes is not counted', async () => {
    const { load, call, answerWith } = setUp()
    await load(await start())
    answerWith(() => sleep(1_200, { action: 'decline' } as const))
    expect(jsonOf(await call('ask', form, { timeoutMs: 1_000 }))).toEqual({ action: 'decline' })
  })

  test.each(['cancelled', 'unloaded'])('the question is withdrawn when its call is %s', async (how) => {
    const { load, call, answerWith } = setUp()
    const handle = await load({ ...(await start()), drainMs: 0 })
    const questions = answerWith(() => new Promise(() => {}))
    const caller = new AbortController()
    const running = call('ask', form, { signal: caller.signal })
    await expect.poll(() => questions).toHaveLength(1)
    if (how === 'cancelled') caller.abort()
    else await handle.unload()
    expect([(await running).isError, questions[0]?.signal?.aborted]).toEqual([true, true])
  })
})

test.each([
  ['HTTP', async () => ({ url: (await httpServer()).url }), 'asker'],
  ['stdio', async () => stdioServer(), undefined],
])("with two calls running over %s, a question never gets the other's context", async (_, start, context) => {
  const { load, call, answerWith } = setUp()
  await load({ ...(await start()), drainMs: 0 })
  const questions = answerWith(() => ({ action: 'decline' }))
  void call('hang', {}, { context: 'bystander' })
  await call('ask', form, { context: 'asker' })
  expect(questions.map((question) => question.context)).toEqual([context])
})

test.each(['file:///etc/passwd', 'javascript:alert(1)'])('the URL %s is declined without asking', async (url) => {
  const { load, call, answerWith } = setUp()
  await load(stdioServer())
  const questions = answerWith(() => ({ action: 'accept' }))
  expect([jsonOf(await call('ask', { params: { ...page, url } })), questions]).toEqual([{ action: 'decline' }, []])
})

test('a provider that throws leaves no server hanging', async () => {
  const { load, call, answerWith, server } = setUp()
  await load(stdioServer())
  answerWith(() => Promise.reject(new Error('No terminal')))
  expect(jsonOf(await call('ask', form))).toEqual({ action: 'cancel' })
  expect(server().warnings).toEqual([expect.stringContaining('No terminal')])
})

test.each([
  ['accept', 2],
  ['decline', 1],
] as const)('a call that is refused until a page is visited is, on %s, sent %i times', async (action, times) => {
  const { load, call, answerWith } = setUp()
  const heard = journal()
  await load(stdioServer({ journal: heard.path }))
  const questions = answerWith(() => ({ action }))
  const { error } = await call('fail', { code: -32042, data: { elicitations: [page] } })
  expect(error?.message).toContain(page.url)
  expect([questions.length, heard.read('tools/call').length]).toEqual([1, times])
})

test('a ping is answered, and a request for what we do not offer is refused', async () => {
  const { load, call } = setUp()
  await load(stdioServer())
  expect(jsonOf(await call('ask', { method: 'ping' }))).toEqual({})
  expect(jsonOf(await call('ask', { method: 'roots/list' }))).toMatchObject({ error: { code: -32601 } })
})
