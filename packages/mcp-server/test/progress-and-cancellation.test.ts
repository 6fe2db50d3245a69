import type { Progress } from '@modelcontextprotocol/sdk/types.js'
import type { Host } from '@plugboard/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { calling, hosted, watched } from './hosted.ts'

test("progress rises, tells of each step, and passes on a tool's own without its flood", async () => {
  const also = (host: Host) =>
    host.tools.register({
      name: 'count',
      description: '',
      input: { type: 'object' },
      execute(_args, run) {
        for (let progress = 1; progress <= 100; progress++) run.progress({ progress, total: 100 })
        return 'counted'
      },
    })
  const heard: Progress[] = []
  const { run } = await (await hosted({ also })).connect()
  const { threadId } = await run(calling('count'), { onprogress: (progress) => heard.push(progress) })
  expect(heard.slice(0, 5).map(({ message }) => message)).toEqual([
    "Starting the thread's tools",
    `Running thread ${threadId}`,
    'Asking the model',
    'Calling count',
    'count: 1 of 100',
  ])
  expect(heard.length).toBeLessThan(20)
  expect(heard.map(({ progress }) => progress)).toEqual(heard.map((_, index) => index + 1))
})

test('progress repeats while the model is silent', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const server = await hosted()
  const { messages, options } = watched()
  const call = (await server.connect()).run('wait', options)
  await expect.poll(() => server.held.size).toBe(1)
  vi.advanceTimersByTime(10_000)
  await expect.poll(() => messages.slice(2, 4)).toEqual(['Asking the model', 'Asking the model'])
  server.release('wait')
  await call
})

test('cancelling a call cancels its inner tool call, and the thread goes on', async () => {
  const server = await hosted({ inner: true, agent: { allow: ['inner'] } })
  const { client, run, resume } = await server.connect()
  client.onerror = vi.fn()
  const { threadId } = await run('one')
  const cancel = new AbortController()
  resume(threadId, calling('mcp__inner__hang'), { signal: cancel.signal }).catch(() => {})
  await expect.poll(() => server.heard.read('tools/call')).toHaveLength(1)
  cancel.abort()
  await expect.poll(() => server.heard.read('notifications/cancelled')).toHaveLength(1)
  expect((await resume(threadId, 'two')).text).toMatch(/^one, .*two$/)
  expect(client.onerror).not.toHaveBeenCalled()
})

test('a call that is cancelled while it waits never runs', async () => {
  const server = await hosted({ maxLiveThreads: 1 })
  const { client, run } = await server.connect()
  const first = run('wait')
  await expect.poll(() => server.held.size).toBe(1)
  const cancel = new AbortController()
  const { messages, options } = watched(cancel.signal)
  run('dropped', options).catch(() => {})
  await expect.poll(() => messages).toHaveLength(1)
  cancel.abort()
  await client.ping()
  server.release('wait')
  await first
  await run('last')
  expect(server.model.requests.map(({ last }) => last.text)).toEqual(['wait', 'last'])
})

test('cancelling during a setup that never ends stops its processes and frees its place', async () => {
  const stalls = [new Promise(() => {})]
  const server = await hosted({ inner: true, maxLiveThreads: 1, also: () => stalls.pop() })
  const { run } = await server.connect()
  const cancel = new AbortController()
  run('one', { signal: cancel.signal }).catch(() => {})
  await expect.poll(() => stalls).toEqual([])
  cancel.abort()
  await expect.poll(server.alive).toEqual([])
  expect((await run('two')).text).toBe('two')
})

test.each(['close', 'terminateSession'] as const)('a client that leaves by %s has its turn stopped', async (leave) => {
  const server = await hosted()
  const { transport, run } = await server.connect()
  run('wait').catch(() => {})
  await expect.poll(() => server.model.open).toBe(1)
  await transport[leave]()
  await expect.poll(() => server.model.open).toBe(0)
})
