import { checkNaming } from 'plugboard/testing'
import { expect, test } from 'vitest'
import { snakeCase } from '../src/naming/strategy.ts'
import { outputOf } from './program.ts'

test('snakeCase keeps the contract of a strategy', () => {
  expect(() => checkNaming(snakeCase)).not.toThrow()
})

test('the program renames a tool, and its server hears the raw name', async () => {
  expect(await outputOf('naming')).toMatch(/-> brave_search_web_search\n.*tool: 'webSearch'/s)
})
