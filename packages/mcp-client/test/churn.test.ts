import { httpServer, isAlive, tinyServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { run } from './program.ts'

test('1,000 loads and unloads, failed ones among them, leave nothing behind', { timeout: 300_000 }, async () => {
  const { url } = await httpServer()
  const { report, exited } = await run('churn', [
    tinyServer(),
    { url },
    { command: 'no-such-command' },
    { command: 'sh', args: ['-c', 'exit 1'] },
    { command: 'sleep', args: ['60'], startupTimeoutMs: 2 },
  ])
  const { before, after, failures, pids } = report
  expect(failures).toBe(600)
  expect(after).toEqual({ ...before, left: 0, heap: expect.any(Number) })
  // One connection holds some 20 kB, so a leak of even one in ten would show.
  expect(after.heap - before.heap).toBeLessThan(1_500_000)
  expect(pids).toHaveLength(720)
  expect(pids.filter(isAlive)).toEqual([])
  expect(await exited).toEqual([0, null])
})
