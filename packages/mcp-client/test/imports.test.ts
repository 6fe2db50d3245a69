import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { httpServer, journal, stdioServer, tempDir } from '@plugboard/fixtures'
import { expect, onTestFinished, test, vi } from 'vitest'
import { setUpOAuth } from './logged-in.ts'
import { bundle } from './program.ts'

/** A bundled program from which every chunk that holds one of `packages` has been deleted. */
async function without(program: string, ...packages: string[]) {
  const { folder, chunks, run } = await bundle(program)
  for (const name of packages) {
    const holds = (input: string) => input.includes(`/node_modules/${name}`)
    const doomed = Object.entries(chunks).filter(([, { inputs }]) => Object.keys(inputs).some(holds))
    expect(doomed, name).not.toEqual([])
    for (const [file] of doomed) rmSync(join(folder, file), { force: true })
  }
  return run
}

test('importing the plugin loads neither SDK, nor zod, nor undici', async () => {
  const run = await without('host', '@modelcontextprotocol/sdk/', '@modelcontextprotocol/client/', 'zod/', 'undici/')
  expect((await run([])).report.results).toEqual([])
})

test('a remembered server is listed without loading the SDK', async () => {
  vi.stubEnv('XDG_CACHE_HOME', tempDir())
  onTestFinished(() => void vi.unstubAllEnvs())
  const configs = [{ serverName: 's', ...stdioServer(), start: 'lazy' }]
  await (await (await without('lazy'))(configs)).exited
  const run = await without('lazy', '@modelcontextprotocol/sdk/', 'zod/')
  expect((await run(configs)).report).toContain('echo')
})

test('a local server that accepts the handshake is spawned once, and loads neither the newer client nor undici', async () => {
  const run = await without('host', '@modelcontextprotocol/client/', 'undici/')
  const heard = journal()
  const { report } = await run([{ serverName: 's', ...stdioServer({ journal: heard.path }) }])
  expect(report.results).toMatchObject([{ content: [{ text: 'hi' }] }])
  expect(heard.read().map(({ event, method }) => event ?? method)).toEqual([
    'start',
    'initialize',
    'notifications/initialized',
    'tools/list',
    'tools/call',
  ])
})

test('a remote server that accepts the handshake does not load the newer client', async () => {
  const run = await without('host', '@modelcontextprotocol/client/')
  const { report } = await run([{ serverName: 's', url: (await httpServer()).url }])
  expect(report.results).toMatchObject([{ content: [{ text: 'hi' }] }])
})

test('nor does one whose stored token is still good', async () => {
  const run = await without('host', '@modelcontextprotocol/client/')
  const { config, logIn } = await setUpOAuth()
  await logIn()
  expect((await run([config])).report.results).toMatchObject([{ content: [{ text: 'hi' }] }])
})
