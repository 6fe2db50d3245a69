import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { journal, stdioServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { hasPty, sandbox } from './cli.ts'

function project(more = {}) {
  const user = sandbox()
  const heard = journal()
  const config = user.write('plugboard.json', { mcpServers: { s: stdioServer({ journal: heard.path }) }, ...more })
  const start = (tool, words = [], options = {}) =>
    user.start(['call', `mcp__s__${tool}`, ...words, '-c', config], options)
  return { ...user, heard, start, call: (tool, words?, options?) => start(tool, words, options).done }
}

test.each([[[]], [['-']]])('arguments come from stdin, as an editor saved them (%j)', async (words) => {
  const input = '\ufeff{\r\n"text": "héllo"\r\n}\r\n'
  expect(await project().call('echo', words, { input })).toEqual({ code: 0, stdout: 'héllo\n', stderr: '' })
})

test('a caller that leaves stdin open and silent is not kept waiting', async () => {
  expect(await project().call('whoami')).toMatchObject({ code: 0, stdout: expect.stringContaining('pid') })
})

test('after arguments are piped in, what a tool loads is still found through symbolic links', async () => {
  const { cwd, write, run } = sandbox()
  write('first.cjs', '')
  write('store/late.cjs', 'module.exports = require("node:path").basename(__dirname)')
  symlinkSync(join(cwd, 'store'), join(cwd, 'link'), 'junction')
  write(
    'plugin.js',
    `import { createRequire } from 'node:module'
    const load = createRequire(import.meta.url)
    load('./first.cjs')
    const execute = () => load('./link/late.cjs')
    export default { name: 'late', apply: (ctx) => ctx.tools.register({ name: 'late', description: '', execute }) }`,
  )
  const config = write('plugboard.json', { plugins: [{ use: './plugin.js' }] })
  expect(await run(['call', 'late', '-c', config], { input: '{}' })).toEqual({ code: 0, stdout: 'store\n', stderr: '' })
})

test.each(['{text}', '[]', 'null'])('%s is refused before any server starts', async (json) => {
  const { call, heard } = project()
  expect(await call('echo', [json])).toMatchObject({ code: 2, stderr: expect.stringContaining('Give an object') })
  expect(heard.pids()).toEqual([])
})

test('a failed call exits with 1, and --json still prints the result', async () => {
  const { call } = project()
  expect(await call('fail')).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('It went wrong') })
  const { code, stdout } = await call('hang', ['--timeout', '50', '--json'])
  expect([code, JSON.parse(stdout).error.code]).toEqual([1, 'TOOL_TIMEOUT'])
})

test('control characters are spelled out, and --json loses none of them', async () => {
  const { call } = project()
  const text = 'a\x1b[2J\x9b\u202e\r\nb'
  expect((await call('echo', [JSON.stringify({ text })])).stdout).toBe('a\\u001b[2J\\u009b\\u202e\nb\n')
  const { stdout } = await call('echo', [JSON.stringify({ text }), '--json'])
  expect(stdout).toMatch(/^[ -~\n]+$/)
  expect(JSON.parse(stdout).content).toEqual([{ type: 'text', text }])
})

test('a large result arrives whole, and a reader may leave early', async () => {
  const { call, start } = project()
  expect((await call('big', ['{"bytes": 8000000}'])).stdout.length).toBe(8_000_001)
  const { child, done } = start('big', ['{"bytes": 8000000}'])
  child.stdout.once('data', () => child.stdout.destroy())
  expect(await done).toMatchObject({ code: 0, stderr: '' })
})

test('nothing is called if a plugin, which might be a guard, did not load', async () => {
  const { call, heard } = project({ plugins: [{ id: 'policy', use: './absent.js' }] })
  expect(await call('echo')).toMatchObject({ code: 1, stderr: expect.stringContaining('No tool is called') })
  expect(heard.read('tools/call')).toEqual([])
})

test('nothing is called while a plugin, which might be a guard, waits for a service', async () => {
  const { call, heard, write } = project({ plugins: [{ use: './guard.mjs' }] })
  write(
    'guard.mjs',
    `import { defineService } from 'plugboard'
    export default { name: 'guard', inject: [defineService('Policy')], apply() {} }`,
  )
  expect(await call('echo')).toMatchObject({ code: 1, stderr: expect.stringMatching(/No tool is called.*Policy/s) })
  expect(heard.read('tools/call')).toEqual([])
})

function guarded() {
  const user = project({ plugins: [{ use: './guard.mjs' }] })
  user.write('guard.mjs', "export default { name: 'guard', apply: (ctx) => ctx.tools.guard(() => 'ask') }")
  return user
}

test('without a terminal, a call that needs approval is denied', async () => {
  expect(await guarded().call('echo', ['{}'], { input: 'y\n' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('TOOL_DENIED'),
  })
})

test.runIf(hasPty).each([
  ['y\r', 0, 1],
  ['\r', 1, 0],
  ['\x03', 130, 0],
])('at a terminal, an approval shows the arguments, and %j exits with %i', async (keys, code, calls) => {
  const { start, heard } = guarded()
  const running = start('echo', ['{"text": "look"}'], { terminal: true })
  await expect.poll(() => running.stdout).toMatch(/"text": "look".*\[y\/N\]/s)
  running.child.stdin.write(keys)
  expect((await running.done).code).toBe(code)
  expect(heard.read('tools/call')).toHaveLength(calls)
})

test.runIf(hasPty)("a server's form is filled in field by field, and a wrong answer is asked for again", async () => {
  const properties = { age: { type: 'integer' }, size: { type: 'string', enum: ['s', 'm'] }, note: { type: 'string' } }
  const params = { message: 'Who?', requestedSchema: { type: 'object', properties, required: ['age'] } }
  const running = project().start('ask', [JSON.stringify({ params })], { terminal: true })
  for (const [prompt, answer] of [
    [/\[y\/N\]/, 'y'],
    [/age \(/, 'old'],
    [/Type a number.*age \(/s, '41'],
    [/size \(s \| m/, 'm'],
    [/note \(/, ''],
  ]) {
    await expect.poll(() => running.stdout).toMatch(prompt)
    running.child.stdin.write(`${answer}\r`)
  }
  expect((await running.done).stdout).toContain('"content":{"age":41,"size":"m"}')
})
