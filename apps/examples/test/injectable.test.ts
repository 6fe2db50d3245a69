import { findLeaks, testHost } from 'plugboard/testing'
import { expect, test } from 'vitest'
import manualClock, { Clock } from '../src/injectable/clock.ts'
import uptime from '../src/injectable/plugin.ts'
import { outputOf } from './program.ts'

test('the stopwatch reads the clock that it is given', async (t) => {
  const host = testHost(t)
  let now = 1000
  host.provide(Clock, { now: () => now })
  await host.load(uptime)

  now = 3500
  expect((await host.tools.call('uptime')).structuredContent).toEqual({ seconds: 2.5 })
})

test('uptime runs on the default clock, and leaves nothing behind', async (t) => {
  expect(await findLeaks(testHost(t), uptime)).toEqual([])
})

test('the manual clock leaves nothing behind', async (t) => {
  expect(await findLeaks(testHost(t), manualClock)).toEqual([])
})

test('the program disposes of the stopwatch at unload', async () => {
  expect(await outputOf('injectable')).toBe('{ seconds: 90 }\nStopped after 120 s\n')
})
