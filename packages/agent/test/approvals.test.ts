import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { applyConfig, readConfig } from '@plugboard/config'
import { tempDir } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { approvalChoices, memoryStore, threadOf } from '../src/index.ts'
import { answering, calling, namespace, start } from './setup.ts'

/** Calls the tool that the prompt names, and answers with the result. */
const obedient = ({ last }) => (last.role === 'user' ? calling(last.text) : last.text)
const write = 'mcp__files__write'

async function setUp(config) {
  const setup = await start(obedient, config)
  await namespace(setup.host, 'files', ['write', 'remove', { name: 'read', annotations: { readOnlyHint: true } }])
  return { ...setup, say: async (name, thread = setup.thread) => (await thread.run(name)).text }
}

async function applyRules(host, rules) {
  const file = join(tempDir(), 'plugboard.json')
  writeFileSync(file, JSON.stringify({ rules }))
  await applyConfig(host, await readConfig(file))
}

test('a bridged tool is refused when there is nobody to ask, and a native tool just runs', async () => {
  const { host, say } = await setUp()
  host.tools.register({ name: 'time', description: '', execute: () => 'noon' })
  expect(await say(write)).toMatch(/denied.*--allow "files:write"/)
  expect(await say('time')).toBe('noon')
})

test('"once" is asked again, and the question carries the call and the thread', async () => {
  const { host, say, thread } = await setUp()
  const questions = answering(host, approvalChoices.once)
  expect([await say(write), await say(write)]).toEqual(['ran files/write', 'ran files/write'])
  expect(questions.map(({ call, context }) => [call.tool, threadOf(context).id])).toEqual(
    Array(2).fill(['write', thread.id]),
  )
})

test.each([
  { action: 'accept', choice: approvalChoices.deny },
  { action: 'accept', choice: 'Sure' },
  { action: 'cancel' },
])('the answer %j refuses', async (answer) => {
  const { host, say } = await setUp()
  answering(host, () => answer)
  expect(await say(write)).toContain('denied')
})

test('"for this thread" survives a resume, and covers no other tool', async () => {
  const { host, say, thread, resume } = await setUp()
  const questions = answering(host, approvalChoices.thread)
  await say(write)
  const resumed = await resume(thread.id)
  expect(await say(write, resumed)).toBe('ran files/write')
  await say('mcp__files__remove', resumed)
  expect(questions.map(({ call }) => call.tool)).toEqual(['write', 'remove'])
})

test('one answer for the thread settles parallel calls of the same tool', async () => {
  const { host, thread, server } = await start([{ calls: [{ name: write }, { name: write }] }, 'Done.'])
  await namespace(host, 'files', ['write'])
  const questions = answering(host, approvalChoices.thread)
  await thread.run('Go')
  expect(questions).toHaveLength(1)
  expect(server.requests[1].messages.slice(2).map(({ text }) => text)).toEqual(['ran files/write', 'ran files/write'])
})

test('a read-only hint counts only on a server whose annotations are trusted', async () => {
  const { host, say } = await setUp()
  await namespace(host, 'safe', [{ name: 'read', annotations: { readOnlyHint: true } }, 'write'], {
    trustAnnotations: true,
  })
  expect(await say('mcp__safe__read')).toBe('ran safe/read')
  expect(await say('mcp__safe__write')).toContain('denied')
  expect(await say('mcp__files__read')).toContain('denied')
})

test('"never" asks nobody, not even for another guard, and says how to allow the tool', async () => {
  const { host, say } = await setUp({ approval: 'never', allow: ['files:read', 'files:remove'] })
  const questions = answering(host, approvalChoices.once)
  host.tools.guard(({ tool }) => (tool === 'remove' ? 'ask' : 'allow'))
  expect(await say(write)).toMatch(/"never".*--allow "files:write"/)
  expect(await say('mcp__files__remove')).toContain('"never"')
  expect(await say('mcp__files__read')).toBe('ran files/read')
  expect(questions).toEqual([])
})

test("an answer for the thread does not silence another plugin's guard", async () => {
  const { host, say } = await setUp()
  const questions = answering(host, approvalChoices.thread)
  await say(write)
  host.tools.guard(() => 'ask')
  await say(write)
  const { once, deny, thread } = approvalChoices
  expect(questions.map(({ choices }) => choices)).toEqual([
    [once, deny, thread],
    [once, deny],
  ])
})

test('an answer for the thread does not silence a guard on a call that was already waiting', async () => {
  const calls = [{ name: write }, { name: write, args: { force: true } }]
  const { host, thread, server } = await start([{ calls }, 'Done.'])
  await namespace(host, 'files', ['write'])
  host.tools.guard(({ args }) => (args.force ? 'ask' : 'allow'))
  answering(host, ({ call }) => ({ action: 'accept', choice: approvalChoices[call.args.force ? 'deny' : 'thread'] }))
  await thread.run('Go')
  expect(server.requests[1].messages.slice(2).map(({ text }) => text)).toEqual([
    'ran files/write',
    expect.stringContaining('It needs approval, and the user said no.'),
  ])
})

test('an answer for the thread does not count once it is resumed under "never"', async () => {
  const store = memoryStore()
  const first = await setUp({ store })
  answering(first.host, approvalChoices.thread)
  await first.say(write)
  const { say, resume } = await setUp({ store, approval: 'never' })
  expect(await say(write, await resume(first.thread.id))).toContain('"never"')
})

test("the config's rules decide before the policy, and `allow` cannot lift a deny", async () => {
  const { host, say } = await setUp({ allow: ['files:remove'] })
  const questions = answering(host, approvalChoices.thread)
  await applyRules(host, { allow: ['files'], ask: ['files:write'], deny: ['files:remove'] })
  expect(await say('mcp__files__read')).toBe('ran files/read')
  expect(await say('mcp__files__remove')).toContain('denied')
  expect([await say(write), await say(write)]).toEqual(['ran files/write', 'ran files/write'])
  expect(questions.map(({ call }) => call.tool)).toEqual(['write', 'write'])
  expect(questions[0].choices).not.toContain(approvalChoices.thread)
})

test('a call that a tool makes with its context is guarded, and a call from outside any thread is not', async () => {
  const { host, say } = await setUp()
  const execute = async (_, { context }) => (await host.tools.call(write, {}, { context })).content[0].text
  host.tools.register({ name: 'relay', description: '', execute })
  expect(await say('relay')).toContain('denied')
  expect((await host.tools.call(write)).isError).toBe(false)
})

test('a question that was never answered does not hold up the next turn', async () => {
  const { host, say, thread } = await setUp()
  const abort = new AbortController()
  answering(host, () => (abort.signal.aborted ? { action: 'accept' } : new Promise(() => abort.abort())))
  await expect(thread.run(write, { signal: abort.signal })).rejects.toMatchObject({ code: 'TURN_CANCELLED' })
  expect(await say(write)).toBe('ran files/write')
})
