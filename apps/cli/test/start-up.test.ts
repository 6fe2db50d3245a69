import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { stdioServer, tempDir } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { bin, sandbox } from './cli.ts'

const SDK = '@modelcontextprotocol/sdk'

/** The packages that V8 reports having run in the command's own process. */
async function librariesOf(line) {
  const { run, write } = sandbox()
  write('servers.json', { mcpServers: { s: stdioServer() } })
  const folder = tempDir()
  expect((await run(line.split(' '), { env: { NODE_V8_COVERAGE: folder } })).code).toBe(0)
  const urls = globSync('*.json', { cwd: folder })
    .map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')).result.map(({ url }) => url))
    .find((ofProcess) => ofProcess.includes(pathToFileURL(bin).href))
  const names = urls.flatMap((url) => /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(url)?.[1] ?? [])
  return [...new Set(names)]
}

test.each(['--version', '--help', 'tools --help', 'run --help', 'names a:b --explain'])(
  '"plugboard %s" loads no library',
  async (line) => expect(await librariesOf(line)).toEqual([]),
)

test('the width of text is looked up only outside ASCII', async () => {
  expect(await librariesOf('names a:検索')).toContain('string-width')
})

test("listing a stdio server's tools loads the SDK, and nothing for models, HTTP or other formats", async () => {
  const loaded = new Set(await librariesOf('tools --config servers.json'))
  expect(loaded).toContain(SDK)
  const unneeded = ['ai', 'ajv', 'undici', 'js-yaml', 'smol-toml', 'minisearch', 'oxc-transform', 'string-width']
  expect(unneeded.filter((name) => loaded.has(name))).toEqual([])
})
