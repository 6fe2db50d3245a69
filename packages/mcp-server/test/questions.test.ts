import type { ElicitResult } from '@modelcontextprotocol/sdk/types.js'
import { Ask, type Host } from '@plugboard/core'
import { expect, test, vi } from 'vitest'
import { calling, hosted } from './hosted.ts'

const echo = (text: string) => calling('mcp__inner__echo', { text })
const choosing = (choice: string) =>
  vi.fn((_params: object): ElicitResult => ({ action: 'accept', content: { choice } }))

/** A client that never answers, and the signals of the questions that it was asked. */
function silent() {
  const signals: AbortSignal[] = []
  return { signals, answer: (_params: object, signal: AbortSignal) => new Promise<never>(() => signals.push(signal)) }
}

test('an approval is an elicitation that shows the tool and its arguments', async () => {
  const answer = choosing('Allow once')
  const { run } = await (await hosted({ inner: true })).connect(answer)
  expect((await run(echo('hello'))).text).toBe('hello')
  expect(answer.mock.calls[0][0]).toMatchObject({
    message: expect.stringMatching(/"echo" of server "inner".*"text": "hello"/s),
    requestedSchema: { properties: { choice: { enum: ['Allow once', 'Deny', 'Allow for this thread'] } } },
  })
})

test.each<[string, (() => ElicitResult) | undefined]>([
  ['cannot be asked', undefined],
  ['denies', () => ({ action: 'accept', content: { choice: 'Deny' } })],
  ['declines', () => ({ action: 'decline' })],
  ['accepts with no choice', () => ({ action: 'accept' })],
  ['makes up a choice', () => ({ action: 'accept', content: { choice: 'Yes' } })],
  ['fails', vi.fn().mockRejectedValue(new Error('No screen'))],
])('a call is denied if the client %s', async (_what, answer) => {
  const server = await hosted({ inner: true })
  expect((await (await server.connect(answer)).run(echo('hello'))).text).toContain('needs approval')
  expect(server.heard.read('tools/call')).toEqual([])
})

test('a question that is not answered in time is withdrawn, and the call is denied', async () => {
  const { signals, answer } = silent()
  const { run } = await (await hosted({ inner: true, askTimeoutMs: 200 })).connect(answer)
  expect((await run(echo('hello'))).text).toContain('needs approval')
  await expect.poll(() => signals.map(({ aborted }) => aborted)).toEqual([true])
})

test('cancelling a call withdraws its question', async () => {
  const { signals, answer } = silent()
  const { run } = await (await hosted({ inner: true })).connect(answer)
  const cancel = new AbortController()
  run(echo('hello'), { signal: cancel.signal }).catch(() => {})
  await expect.poll(() => signals).toHaveLength(1)
  cancel.abort()
  await expect.poll(() => signals[0].aborted).toBe(true)
})

test('each question goes to the client whose call raised it, also on a thread that another began', async () => {
  const server = await hosted({ inner: true })
  const answers = [choosing('Allow once'), choosing('Allow once')]
  const [a, b] = await Promise.all(answers.map((answer) => server.connect(answer)))
  const [{ threadId }] = await Promise.all([a.run(echo('from a')), b.run(echo('from b'))])
  await b.resume(threadId, echo('from b again'))
  const asked = answers.map(({ mock }) => mock.calls.map(([params]) => /from [\w ]+/.exec(JSON.stringify(params))?.[0]))
  expect(asked).toEqual([['from a'], ['from b', 'from b again']])
})

test('an approval for the thread outlasts its host, and does not reach another thread', async () => {
  const answer = choosing('Allow for this thread')
  const { run, resume } = await (await hosted({ inner: true, maxLiveThreads: 1 })).connect(answer)
  const { threadId } = await run(echo('one'))
  await run(echo('other'))
  expect((await resume(threadId, echo('two'))).text).toBe('two')
  expect(answer).toHaveBeenCalledTimes(2)
})

test("an inner server's own form is passed on under that server's name, and so are the values", async () => {
  const answer = vi.fn((_params: object): ElicitResult => ({ action: 'accept', content: { city: 'Oslo' } }))
  const { run } = await (await hosted({ inner: true, agent: { allow: ['inner'] } })).connect(answer)
  const requestedSchema = { type: 'object', properties: { city: { type: 'string' } } }
  const { text } = await run(calling('mcp__inner__ask', { params: { message: 'Where?\u001b', requestedSchema } }))
  expect(text).toContain('"city":"Oslo"')
  expect(answer.mock.calls[0][0]).toMatchObject({ message: '[inner] Where?\\u001b', requestedSchema })
})

test('a link goes only to a client that can open one', async () => {
  const link = { kind: 'url', from: 'shop', message: 'Pay', url: 'https://shop.example/pay' } as const
  const also = (host: Host) =>
    host.tools.register({
      name: 'pay',
      description: '',
      input: { type: 'object' },
      execute: async () => (await host.get(Ask).ask(link)).action,
    })
  const server = await hosted({ also })
  const accept = (): ElicitResult => ({ action: 'accept' })
  expect((await (await server.connect(accept)).run(calling('pay'))).text).toBe('decline')
  expect((await (await server.connect(accept, { url: {} })).run(calling('pay'))).text).toBe('accept')
})

test('what an earlier turn left running cannot ask anybody', async () => {
  let left: unknown
  const also = (host: Host) =>
    host.tools.register({
      name: 'note',
      description: '',
      input: { type: 'object' },
      execute(_args, { context }) {
        left = context
        return 'noted'
      },
    })
  const server = await hosted({ also })
  const answer = vi.fn((): ElicitResult => ({ action: 'accept' }))
  const { run, resume } = await server.connect(answer)
  const { threadId } = await run(calling('note'))
  const ask = (context?: unknown) =>
    server.hosts[0].get(Ask).ask({ kind: 'confirm', from: 'late', message: '?', context })
  expect(await ask()).toEqual({ action: 'decline' })
  const next = resume(threadId, 'wait')
  await expect.poll(() => server.held.size).toBe(1)
  expect(await ask(left)).toEqual({ action: 'decline' })
  expect(await ask()).toEqual({ action: 'accept' })
  server.release('wait')
  await next
  expect(answer).toHaveBeenCalledOnce()
})
