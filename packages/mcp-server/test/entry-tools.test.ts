import { fileStore } from '@plugboard/agent'
import { createHost } from '@plugboard/core'
import { tempDir } from '@plugboard/fixtures'
import { mcpServer } from '@plugboard/mcp-server'
import { expect, test } from 'vitest'
import { calling, hosted } from './hosted.ts'

test('run and continue return the answer and the thread id, as text and as structured content', async () => {
  const { client, resume } = await (await hosted()).connect()
  await client.listTools()
  const first = await client.callTool({ name: 'run', arguments: { prompt: 'one' } })
  const { threadId } = first.structuredContent as { threadId: string }
  expect(first).toEqual({
    content: [
      { type: 'text', text: 'one' },
      { type: 'text', text: `threadId: ${threadId}` },
    ],
    structuredContent: { threadId, content: 'one' },
  })
  expect(await resume(threadId, 'two')).toEqual({ threadId, text: 'one, two' })
})

test('a thread is continued after a restart', async () => {
  const folder = tempDir()
  const before = await hosted({ store: fileStore(folder) })
  const { threadId } = await (await before.connect()).run('one')
  await before.handle.unload()
  const after = await hosted({ store: fileStore(folder) })
  expect((await (await after.connect()).resume(threadId, 'two')).text).toBe('one, two')
})

test('no inner tool is listed or callable, even while its thread is live', async () => {
  const server = await hosted({ inner: true, agent: { allow: ['inner'] } })
  const { client, run, call } = await server.connect()
  expect((await run(calling('mcp__inner__echo', { text: 'inside' }))).text).toBe('inside')
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['run', 'continue'])
  expect(client.getServerCapabilities()).toEqual({ tools: {} })
  for (const name of ['mcp__inner__echo', 'echo']) await expect(call(name, {})).rejects.toThrow('There is no tool')
  expect(server.heard.read('tools/call')).toHaveLength(1)
})

test("Codex's names take the place of ours", async () => {
  const { client, call, run } = await (await hosted({ toolNames: 'codex' })).connect()
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['codex', 'codex-reply'])
  const { threadId } = await call('codex', { prompt: 'one' })
  expect((await call('codex-reply', { threadId, prompt: 'two' })).text).toBe('one, two')
  await expect(run('one')).rejects.toThrow('The tools are codex and codex-reply')
})

test.each([
  ['run', { prompt: 'x', 'approval-policy': 'never' }, 'takes only prompt, not "approval-policy"'],
  ['run', { prompt: 'x', config: {} }, 'not "config"'],
  ['run', { prompt: 'x', threadId: 'y' }, 'not "threadId"'],
  ['run', { prompt: ' ' }, 'needs prompt'],
  ['run', { prompt: 1 }, 'needs prompt'],
  ['continue', { prompt: 'x' }, 'needs threadId'],
  ['continue', { prompt: 'x', threadId: crypto.randomUUID() }, 'No thread has that id'],
  ['continue', { prompt: 'x', threadId: '../other' }, 'is not a thread id'],
])('%s with %j is refused before any host is set up', async (name, args, message) => {
  const server = await hosted({ store: fileStore(tempDir()) })
  const result = await (await server.connect()).call(name, args)
  expect(result).toEqual({ isError: true, text: expect.stringContaining(message) })
  expect(server.hosts).toEqual([])
})

test('a turn that fails gives the cause and a thread that can be continued', async () => {
  const { run, resume } = await (await hosted()).connect()
  const failed = await run(JSON.stringify({ status: 400, text: 'Out of credit' }))
  expect(failed).toMatchObject({ isError: true, text: expect.stringContaining('Out of credit') })
  expect((await resume(failed.threadId, 'again')).text).toBe('again')
})

test('an answer that was cut short says so', async () => {
  const { run } = await (await hosted()).connect()
  expect((await run(JSON.stringify({ text: 'Half', end: 'length' }))).text).toMatch(/^Half\n\n\[.*output limit/)
})

test('a bad setting is named, and a token is never shown', async () => {
  await using host = createHost()
  await expect(host.load(mcpServer, { setup() {}, maxLiveThreads: 0 })).rejects.toThrow(/maxLiveThreads.*whole number/)
  const { message } = await host.load(mcpServer, { setup() {}, http: { token: 'hunter2' } }).catch((error) => error)
  expect(message).toMatch(/token.*at least 16/)
  expect(message).not.toContain('hunter2')
})
