import { expect, test } from 'vitest'
import { hasPty, sandbox } from './cli.ts'

/** Runs `plugboard call t`, where a plugin's tool `t` answers with `expression`. */
function call(expression, words = [], options = {}) {
  const { start, write } = sandbox()
  write(
    'p.mjs',
    `import { Ask } from 'plugboard'
    export default { name: 'p', apply(ctx) {
      ctx.effect(() => () => console.error('undone'))
      ctx.tools.register({ name: 't', description: '', execute: () => ${expression} })
    } }`,
  )
  return start(['call', 't', '{}', ...words, '-c', write('plugboard.json', { plugins: [{ use: './p.mjs' }] })], options)
}

test("a plugin's console.log stays out of the result", async () => {
  const { stdout, stderr } = await call('console.log("noise") ?? "ok"', ['--json']).done
  expect([JSON.parse(stdout).content[0].text, stderr]).toEqual(['ok', 'noise\nundone\n'])
})

test.each([
  ['can never answer', 'new Promise(() => {})', [], /nothing is left to settle.*undone/s],
  ['can never answer, under a time-out', 'new Promise(() => {})', ['--timeout', '50'], /TOOL_TIMEOUT.*undone/s],
  ['throws from a timer', 'new Promise(() => setTimeout(() => { throw Error("a\\x1b") }))', [], /a\\u001b.*undone/s],
  ['leaves a rejection unhandled', 'new Promise(() => Promise.reject(Error("stray")))', [], /stray.*undone/s],
])('a tool that %s exits with 1, after its plugin is undone', async (_, expression, words, message) => {
  expect(await call(expression, words).done).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) })
})

/** Asks at a terminal, types each answer after its prompt, and gives all that the screen showed. */
async function ask(question, ...steps) {
  const asking = `ctx.get(Ask).ask(${JSON.stringify({ from: 'p', message: 'Well?', ...question })})`
  const running = call(`${asking}.then((answer) => btoa(JSON.stringify(answer)) + '.')`, [], { terminal: true })
  for (const [prompt, keys] of steps) {
    await expect.poll(() => running.stdout).toMatch(prompt)
    running.child.stdin.write(`${keys}\r`)
  }
  const { stdout: screen } = await running.done
  return { screen, answer: JSON.parse(atob(/(eyJ[\w+/=]+)\./.exec(screen)[1])) }
}

test.runIf(hasPty).each([
  ['2', { action: 'accept', choice: 'blue' }],
  ['red', { action: 'accept', choice: 'red' }],
  ['', { action: 'decline' }],
])('a choice is asked for again after a wrong answer, and then takes %j', async (keys, expected) => {
  const question = { kind: 'choice', choices: ['red', 'blue'] }
  const { answer } = await ask(question, [/2\. blue.*Choose/s, '3'], [/decline: \S*3.*Choose/s, keys])
  expect(answer).toEqual(expected)
})

test.runIf(hasPty).each([
  ['y', 'accept'],
  ['', 'decline'],
])('a URL is shown as text, and %j means %s', async (keys, action) => {
  const question = { kind: 'url', url: 'https://example.com/\x1b[2J' }
  const { answer } = await ask(question, [/example\.com\/\\u001b\[2J.*\[y\/N\]/s, keys])
  expect(answer).toEqual({ action })
})

test.runIf(hasPty)('a password is taken as typed, and neither it nor its default is shown', async () => {
  const properties = { key: { type: 'string', format: 'password', default: 'preset' }, user: { type: 'string' } }
  const question = { kind: 'form', schema: { type: 'object', properties } }
  const { screen, answer } = await ask(question, [/\[y\/N\]/, 'y'], [/key \(/, 'hunter2x\x7f '], [/user \(/, 'alice'])
  expect(answer.values).toEqual({ key: 'hunter2 ', user: 'alice' })
  expect(screen).toContain('alice')
  expect(screen).not.toMatch(/hunter|preset/)
})
