import { stdioServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { setUp, textOf } from './harness.ts'

test.each([
  ['a banner', 'Server started\n'],
  ['JSON that is no message', '{"level":"info","id":0,"result":{}}\n[1]\nnull\n42\n'],
  ['half a message', '{"jsonrpc":"2.0",\n'],
  ['text with no newline', 'Loading... '],
  ['a terminal code with no newline', '\u001b[2K'],
])('%s on stdout is skipped, at start and during a call', async (_, stdout) => {
  const { load, call, server } = setUp()
  await load(stdioServer({ stdout }))
  expect(textOf(await call('print', { stdout }))).toBe('printed')
  expect(server().warnings[0]).toContain('text that is no message')
  expect(server().warnings.join('')).not.toContain('\u001b')
})

test('lines may begin with a byte-order mark and end in CRLF, and blank ones are nothing to warn of', async () => {
  const { load, call, server } = setUp()
  await load(stdioServer({ lineEnd: '\r\n\r\n\ufeff' }))
  expect(textOf(await call('echo', { text: 'hi' }))).toBe('hi')
  expect(server().warnings).toEqual([])
})

test('a response is read when other text gets in before its newline', async () => {
  const { load, call, server } = setUp()
  await load(stdioServer({ lineEnd: 'job done\n' }))
  expect(textOf(await call('echo', { text: 'hi' }))).toBe('hi')
  expect(server().warnings).toEqual(['It sent text that is no message: job done'])
})

test('a program that explains itself on stdout is quoted when it fails to start', async () => {
  const { load } = setUp()
  const failing = load({ command: 'sh', args: ['-c', 'echo "usage: serve --stdio"; exit 2'] })
  await expect(failing).rejects.toThrow('exited with code 2, after sending "usage: serve --stdio"')
})

test('messages of the wrong shape do no harm', async () => {
  const { load, call } = setUp()
  await load(stdioServer())
  const odd = { toString: 1, valueOf: 1 }
  const messages = [
    { id: 999, result: {} },
    { id: odd, result: {} },
    { id: null, error: 'Parse error' },
    { method: 7 },
    { method: 'notifications/progress', params: { progressToken: odd } },
    { method: 'notifications/cancelled', params: 'none' },
    { method: 'elicitation/create', id: 'q', params: [] },
  ]
  const deep = `{"jsonrpc":"2.0","method":1,"params":${'['.repeat(50_000)}${']'.repeat(50_000)}}`
  const lines = [...messages.map((message) => JSON.stringify({ jsonrpc: '2.0', ...message })), deep, '']
  expect(textOf(await call('print', { stdout: lines.join('\n') }))).toBe('printed')
})

test('only the latest 50 warnings are kept', async () => {
  const { load, call, server } = setUp()
  await load(stdioServer())
  await call('print', { stdout: Array.from({ length: 500 }, (_, line) => `line ${line}\n`).join('') })
  expect(server().warnings).toHaveLength(50)
  expect(server().warnings.at(-1)).toContain('line 499')
})

test('50 MB of stderr is drained into a bounded tail', async () => {
  const { load, call, server } = setUp()
  await load(stdioServer())
  await call('print', { stderr: 'x'.repeat(50_000), times: 1_000 })
  await call('print', { stderr: 'the end' })
  await expect.poll(() => server().stderr).toBe(`${'x'.repeat(8_192 - 7)}the end`)
})
