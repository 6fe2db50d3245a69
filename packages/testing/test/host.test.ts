import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { codex } from '@plugboard/naming'
import { expect, onTestFinished, test } from 'vitest'
import { testHost } from '../src/index.ts'

test('the host is disposed of when the test ends', (t) => {
  // Hooks run newest first.
  onTestFinished(() => expect(host.signal.aborted).toBe(true))
  const host = testHost(t, { naming: codex })
  expect([host.signal.aborted, host.tools.naming]).toEqual([false, codex])
})

test('with no test it is held by await using, and keeps what is logged', async () => {
  const host = testHost()
  {
    await using held = host
    await held.load({ name: 'noisy', apply: (ctx) => ctx.effect(() => () => ctx.log.warn('leaving')) })
  }
  expect(host.logs).toEqual([{ level: 'warn', message: '[noisy] leaving' }])
})

test('options in the place of the test are refused', () => {
  expect(() => testHost({ naming: codex })).toThrow('cannot tell when this test ends')
})

test('the kit works under node:test, which exits even after a leak', async () => {
  const file = join(import.meta.dirname, 'under-node-test.ts')
  const args = ['--test-reporter=tap', file]
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 50_000 })
  expect(stdout).toMatch(/# pass 4\n# fail 0/)
})
