import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { behindShell, httpServer, isAlive, journal, modernHttpServer, stdioServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { run } from './program.ts'

/** A process's children, where /proc can tell. */
function childrenOf(parent = 0) {
  const isChild = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/status`, 'utf8').includes(`\nPPid:\t${parent}\n`)
    } catch {
      return false
    }
  }
  return existsSync('/proc') ? readdirSync('/proc').filter(isChild).map(Number) : []
}

async function hostOfStubbornServers(...more: object[]) {
  const heard = journal()
  const stubborn = stdioServer({ stubborn: true, journal: heard.path })
  const configs = [stubborn, behindShell(stubborn), ...more].map((config, at) => ({ serverName: `s${at}`, ...config }))
  const host = await run('host', configs)
  const pids = [...new Set([...heard.pids(), ...host.report.pids.filter(Boolean), ...childrenOf(host.child.pid)])]
  // Two servers, one wrapper, and one watchdog for both.
  expect(pids.filter(isAlive)).toHaveLength(existsSync('/proc') ? 4 : 3)
  return { ...host, pids }
}

test.each(['SIGKILL', 'SIGINT', 'SIGTERM'] as const)('nothing outlives a host whose group gets %s', async (signal) => {
  const { child, exited, report, pids } = await hostOfStubbornServers()
  expect(report.handlers).toBe(0)
  process.kill(-(child.pid as number), signal)
  expect(await exited).toEqual([null, signal])
  await expect.poll(() => pids.filter(isAlive)).toEqual([])
})

test('nothing outlives a host that calls process.exit', async () => {
  const { child, pids } = await hostOfStubbornServers()
  child.stdin.end('exit')
  await expect.poll(() => pids.filter(isAlive)).toEqual([])
})

test.runIf(process.platform === 'linux')("a server's daemon does not outlive a host that is killed", async () => {
  const heard = journal()
  const config = { serverName: 's', ...stdioServer({ daemon: 'at start', journal: heard.path }) }
  const { child } = await run('host', [config])
  const daemon = heard.read().find(({ event }) => event === 'daemon')?.pid
  expect(isAlive(daemon)).toBe(true)
  child.kill('SIGKILL')
  await expect.poll(() => isAlive(daemon)).toBe(false)
})

test('after dispose the host exits by itself, and nothing is left', async () => {
  const remotes = await Promise.all([httpServer(), httpServer({ replies: 'legacy' }), modernHttpServer()])
  const { child, exited, pids } = await hostOfStubbornServers(...remotes.map(({ url }) => ({ url })))
  child.stdin.end('dispose')
  expect(await exited).toEqual([0, null])
  expect(pids.filter(isAlive)).toEqual([])
})
