import { Ask } from '@plugboard/core'
import { expect, test } from 'vitest'
import { scriptedAsk, testHost } from '../src/index.ts'

const colour = { kind: 'choice', from: 'paint', message: 'Which?', choices: ['red', 'blue'] }

test('approvals are answered in order, and a question past the script denies the call', async (t) => {
  const host = testHost(t)
  const person = scriptedAsk(host, [true, false])
  host.tools.register({ name: 'launch', description: '', execute: () => 'gone' })
  host.tools.guard(() => 'ask')
  const launch = async () => (await host.tools.call('launch')).error?.code
  expect([await launch(), await launch(), await launch()]).toEqual([undefined, 'TOOL_DENIED', 'TOOL_DENIED'])
  expect(person.questions.map(({ call }) => call.tool)).toEqual(['launch', 'launch', 'launch'])
})

test('a string picks a choice, and a function sees the question', async (t) => {
  const host = testHost(t)
  scriptedAsk(host, ['blue', ({ choices }) => ({ action: 'accept', choice: choices[0] })])
  expect(await host.get(Ask).ask(colour)).toEqual({ action: 'accept', choice: 'blue' })
  expect(await host.get(Ask).ask(colour)).toEqual({ action: 'accept', choice: 'red' })
})

test('a choice that was not offered, and a script that has run out, are errors that quote the question', async (t) => {
  const person = scriptedAsk(testHost(t), ['green'])
  await expect(person.ask(colour)).rejects.toThrow('"green" is not among its choices, ["red","blue"]')
  await expect(person.ask(colour)).rejects.toThrow('"paint" asked "Which?", but the script has run out')
})
