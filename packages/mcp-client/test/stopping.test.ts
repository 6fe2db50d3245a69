import { behindShell, isAlive, journal, stdioServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { jsonOf, quickly, setUp, textOf } from './harness.js'

test('a stubborn server behind a wrapper gets the end of its input, then SIGTERM, and is then killed', async () => {
  const { load, call, server } = setUp()
  const heard = journal()
  const handle = await load(behindShell(behindShell(stdioServer({ stubborn: true, journal: heard.path }))))
  const pids = [server().pid, jsonOf(await call('whoami')).pid]
  expect(new Set(pids).size).toBe(2)
  await handle.unload()
  expect(pids.filter(isAlive)).toEqual([])
  expect(heard.read().flatMap(({ event }) => event ?? [])).toEqual(['start', 'end of input', 'SIGTERM'])
})

test.each([false, true])('what a server started goes with it (in a session of its own: %s)', async (detached) => {
  const { load, call } = setUp()
  const handle = await load(stdioServer())
  const pid = Number(textOf(await call('spawn', { detached })))
  expect(isAlive(pid)).toBe(true)
  await handle.unload()
  expect(isAlive(pid)).toBe(false)
})

test('what a crashed server started is gone before its successor starts', async () => {
  const { load, call } = setUp()
  await load({ ...stdioServer(), reconnect: quickly })
  const pid = Number(textOf(await call('spawn')))
  expect((await call('crash', { code: 9 })).error?.message).toContain('exited with code 9')
  await call('echo')
  expect(isAlive(pid)).toBe(false)
})

test('unloading one server leaves the others running', async () => {
  const { load, call } = setUp()
  const [other] = await Promise.all([load({ serverName: 'other', ...stdioServer() }), load(stdioServer())])
  const before = jsonOf(await call('whoami'))
  await other.unload()
  expect(jsonOf(await call('whoami'))).toEqual(before)
})
