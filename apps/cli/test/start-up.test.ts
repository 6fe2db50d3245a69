import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { stdioServer, tempDir } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { sandbox } from './cli.ts'

/** The SDK is bundled into chunks, so it is known by its Protocol class in the files that V8 reports having run. */
async function loadsSdk(words) {
  const { run, write } = sandbox()
  write('servers.json', { mcpServers: { s: stdioServer() } })
  const folder = tempDir()
  expect((await run(words, { env: { NODE_V8_COVERAGE: folder } })).code).toBe(0)
  return readdirSync(folder)
    .flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')).result)
    .filter(({ url }) => url.includes('/dist/lib/'))
    .some(({ url }) => /class Protocol\b|\bProtocol = class/.test(readFileSync(fileURLToPath(url), 'utf8')))
}

test.each([
  ['--help', false],
  ['tools --help', false],
  ['names a:b --explain', false],
  ['tools --config servers.json', true],
])('whether "plugboard %s" loads the SDK is %s', async (line, loads) => {
  expect(await loadsSdk(line.split(' '))).toBe(loads)
})
