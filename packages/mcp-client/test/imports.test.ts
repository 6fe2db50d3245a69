import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { httpServer, journal, modernStdioServer, stdioServer, tempDir } from '@plugboard/fixtures'
import { afterEach, expect, test, vi } from 'vitest'
import { setUpOAuth } from './logged-in.ts'
import { run } from './program.ts'

afterEach(() => vi.unstubAllEnvs())

const SDK = '@modelcontextprotocol/sdk'
const NEWER_CLIENT = '@modelcontextprotocol/client'
/** The libraries that only some servers need. */
const ON_DEMAND = new Set([SDK, NEWER_CLIENT, 'zod', 'ajv', 'undici', 'eventsource-parser', 'cross-spawn'])
const ECHOED = [{ content: [{ text: 'hi' }] }]

/** Runs a program to its end, and says which of those libraries it loaded. */
async function trace(program: string, configs: object[]) {
  const file = join(tempDir(), 'packages')
  vi.stubEnv('LOADED_PACKAGES', file)
  const { child, exited, report } = await run(program, configs, ['record-packages'])
  child.stdin.end('dispose')
  await exited
  return { report, loaded: ON_DEMAND.intersection(new Set(readFileSync(file, 'utf8').split('\n'))) }
}

test('importing the plugin loads none of the libraries that only some servers need', async () => {
  expect((await trace('host', [])).loaded).toEqual(new Set())
})

test.each([
  ['local', async () => stdioServer()],
  ['remote', async () => ({ url: (await httpServer()).url })],
])('a remembered %s server is listed without loading the SDK or undici', async (_, start) => {
  vi.stubEnv('XDG_CACHE_HOME', tempDir())
  const configs = [{ serverName: 's', ...(await start()), start: 'lazy' }]
  await trace('lazy', configs)
  const { report, loaded } = await trace('lazy', configs)
  expect(report).toContain('echo')
  expect(loaded).toEqual(new Set())
})

test('a local server that accepts the handshake is spawned once, and loads only the SDK', async () => {
  const heard = journal()
  const { report, loaded } = await trace('host', [{ serverName: 's', ...stdioServer({ journal: heard.path }) }])
  expect(report.results).toMatchObject(ECHOED)
  expect(loaded).toEqual(new Set([SDK, 'zod']))
  expect(heard.read().map(({ event, method }) => event ?? method)).toEqual([
    'start',
    'initialize',
    'notifications/initialized',
    'tools/list',
    'tools/call',
    'end of input',
  ])
})

test('one that refuses it loads the newer client', async () => {
  expect((await trace('host', [{ serverName: 's', ...modernStdioServer() }])).loaded).toContain(NEWER_CLIENT)
})

test('a remote server that accepts the handshake does not load the newer client', async () => {
  const { report, loaded } = await trace('host', [{ serverName: 's', url: (await httpServer()).url }])
  expect(report.results).toMatchObject(ECHOED)
  expect(loaded).toEqual(new Set([SDK, 'zod', 'undici', 'eventsource-parser']))
})

test('nor does one whose stored token is still good', async () => {
  const { config, logIn } = await setUpOAuth()
  await logIn()
  const { report, loaded } = await trace('host', [config])
  expect(report.results).toMatchObject(ECHOED)
  expect(loaded).toEqual(new Set([SDK, 'zod', 'undici', 'eventsource-parser']))
})
