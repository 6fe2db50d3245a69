import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { everythingServer, filesystemServer, tempDir } from '@plugboard/fixtures'
import { mcpClient } from '@plugboard/mcp-client'
import { describe, expect, test } from 'vitest'
import { memoryStore } from '../src/index.ts'
import { calling, resultsOf, specs, start } from './setup.ts'

describe.each(specs)('a thread on %s', (spec) => {
  test('streams an answer that used the real filesystem server', async () => {
    const folder = tempDir()
    writeFileSync(join(folder, 'a.txt'), 'forty-two')
    const calls = [
      { name: 'mcp__files__read_text_file', args: { path: join(folder, 'a.txt') } },
      { name: 'mcp__files__write_file', args: { path: join(folder, 'b.txt'), content: 'written' } },
    ]
    const script = [{ text: 'Looking.', calls }, ({ messages }) => `It says ${messages[2].text}`]
    const { host, thread, server } = await start(script, { spec, allow: ['files'], instructions: 'Be brief.' })
    await host.load(mcpClient, { serverName: 'files', ...filesystemServer(folder) })
    const events = []

    const result = await thread.run('Read a.txt', { onEvent: (event) => events.push(event) })

    const usage = { inputTokens: 20, outputTokens: 10 }
    expect(result).toEqual({ threadId: thread.id, text: 'It says forty-two', stopReason: 'done', steps: 2, usage })
    expect(readFileSync(join(folder, 'b.txt'), 'utf8')).toBe('written')
    expect(server.requests[0].system).toBe('Be brief.')
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'turn-start step-start text tool-call tool-call tool-result tool-result step-start text text text turn-end',
    )
  })

  test('sends an image as an image, and never as text', async () => {
    const { host, thread, server, logged } = await start([calling('mcp__all__get-tiny-image'), 'A logo.'], {
      spec,
      allow: ['*'],
    })
    await host.load(mcpClient, { serverName: 'all', ...everythingServer() })
    await thread.run('Show me')
    const { messages } = server.requests[1]
    expect(messages.flatMap(({ images }) => images)).toEqual([expect.stringMatching(/^data:image\/png;base64,iVBOR/)])
    expect(messages.map(({ text }) => text).join()).not.toContain('iVBOR')
    expect(logged).toEqual([])
  })

  test('goes on after invented names, broken arguments, odd call ids and an empty answer', async () => {
    const calls = [
      { name: 'multi_tool_use.parallel!', id: 'functions.x:0' },
      { name: 'constructor', id: 'x'.repeat(50) },
      { name: 'echo', args: '{"text": "unfinished', id: 'same' },
      { name: 'echo', args: '[1]' },
    ]
    const script = [{ calls }, { text: ' ', calls: [{ name: 'echo', args: '', id: 'same' }] }, '', 'Still here.']
    const { host, thread, server, logged } = await start(script, { spec })
    host.tools.register({ name: 'echo', description: '', execute: (args) => args })
    await thread.run('Go')
    expect((await thread.run('Again')).text).toBe('Still here.')
    expect(resultsOf(server.requests[3])).toEqual([
      expect.stringContaining('There is no tool "multi_tool_use.parallel!"'),
      expect.stringContaining('There is no tool "constructor"'),
      expect.stringContaining('not a JSON object'),
      expect.stringContaining('not a JSON object'),
      '{}',
    ])
    expect(logged).toEqual([])
  })

  test('fails with the cause when the API refuses or the reply is cut off, and can be tried again', async () => {
    const script = [
      { status: 401, text: 'Incorrect API key.' },
      { text: 'Half an', end: 'cut' },
      { status: 503 },
      'Hello.',
    ]
    const { thread, server } = await start(script, { spec })
    const failure = (text) => ({ code: 'MODEL_FAILED', message: expect.stringContaining(text) })
    await expect(thread.run('Hi')).rejects.toMatchObject(failure('Incorrect API key'))
    await expect(thread.run('Hi')).rejects.toMatchObject(failure('ended'))
    expect((await thread.run('Hi')).text).toBe('Hello.')
    expect(server.requests[3].messages.map(({ text }) => text)).toEqual(['Hi'])
  })

  test('says when the output limit ended the answer', async () => {
    const { thread } = await start([{ text: 'And then', end: 'length' }], { spec })
    expect(await thread.run('Go on')).toMatchObject({ text: 'And then', stopReason: 'length' })
  })

  test('does not run a call that the output limit ended before its arguments', async () => {
    const calls = [
      { name: 'echo', args: { a: 1 } },
      { name: 'echo', args: '' },
    ]
    const { host, thread, server } = await start([{ calls, end: 'length' }, 'Done.'], { spec })
    host.tools.register({ name: 'echo', description: '', execute: (args) => args })
    await thread.run('Go')
    expect(resultsOf(server.requests[1])).toEqual(['{"a":1}', expect.stringContaining('Write them again')])
  })

  test('streams reasoning, and keeps only that and the answer in history', async () => {
    const { thread } = await start([{ reasoning: 'Hmm.', text: 'Yes.' }], { spec })
    const events = []
    await thread.run('Go', { onEvent: (event) => events.push(event) })
    expect(events).toContainEqual({ type: 'reasoning', text: 'Hmm.' })
    expect(thread.history[1].content).toMatchObject([
      { type: 'reasoning', text: 'Hmm.' },
      { type: 'text', text: 'Yes.' },
    ])
  })

  test("leaves out a step that holds only another provider's own parts", async () => {
    const store = memoryStore()
    const id = crypto.randomUUID()
    const content = [
      { type: 'custom', kind: 'other.note' },
      { type: 'reasoning-file', data: 'AA==', mediaType: 'image/png' },
    ]
    const entries = [
      { type: 'user', text: 'One', blocks: [] },
      { type: 'step', content, results: [] },
    ]
    await store.append(id, 0, { version: 1, role: 'main', entries, state: {} })
    const { resume, server } = await start(['Fine.'], { spec, store })
    await (await resume(id)).run('Two')
    expect(server.requests[0].messages.map(({ role }) => role)).not.toContain('assistant')
  })

  test('closes the request when it is cancelled in mid-answer', async () => {
    const { thread, server } = await start([{ text: 'Thinking', end: 'hang' }], { spec })
    const abort = new AbortController()
    const turn = thread.run('Go', { signal: abort.signal, onEvent: ({ type }) => type === 'text' && abort.abort() })
    await expect(turn).rejects.toMatchObject({ code: 'TURN_CANCELLED' })
    await expect.poll(() => server.open).toBe(0)
  })
})
