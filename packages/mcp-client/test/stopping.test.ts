import { behindShell, isAlive, journal, stdioServer } from '@plugboard/fixtures'
import { expect, onTestFinished, test } from 'vitest'
import { jsonOf, quickly, setUp, textOf } from './harness.ts'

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
  const pid = Number(textOf(await call('spawn', { detached, env: {} })))
  expect(isAlive(pid)).toBe(true)
  await handle.unload()
  expect(isAlive(pid)).toBe(false)
})

const linux = process.platform === 'linux'

test.runIf(linux).each(['at start', 'at exit'] as const)('so does a daemon that it left %s', async (daemon) => {
  const heard = journal()
  const handle = await setUp().load(stdioServer({ daemon, journal: heard.path }))
  await handle.unload()
  const daemons = heard.read().filter(({ event }) => event === 'daemon')
  expect(daemons.map(({ pid }) => isAlive(pid))).toEqual([false])
})

test('a daemon stays when another server is unloaded, or when its own has no PLUGBOARD_TREE', async () => {
  const { load, call } = setUp()
  const marked = await load(stdioServer())
  const other = await load({ serverName: 'other', ...stdioServer() })
  const startDaemon = async () => Number(textOf(await call('spawn', { detached: true, orphan: true })))
  const first = await startDaemon()
  await other.unload()
  expect(isAlive(first)).toBe(true)
  await marked.unload()

  const unmarked = await load({ ...stdioServer(), env: { PLUGBOARD_TREE: undefined } })
  const second = await startDaemon()
  onTestFinished(() => [first, second].filter(isAlive).forEach((pid) => void process.kill(pid, 'SIGKILL')))
  await unmarked.unload()
  expect(isAlive(second)).toBe(true)
})

test('what a crashed server started is gone before its successor starts', async () => {
  const { load, call } = setUp()
  await load({ ...stdioServer(), reconnect: quickly })
  const pid = Number(textOf(await call('spawn', { detached: linux })))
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
