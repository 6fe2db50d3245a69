// Runs one compiled example of the manual, after making the values that examples only `declare`.
import { readFileSync } from 'node:fs'
import { anthropic } from '@ai-sdk/anthropic'
import { createHost } from 'plugboard'
import { mcpClient } from 'plugboard/mcp-client'
import { stable } from 'plugboard/naming'

const [name] = process.argv.slice(2)
await using host = createHost()
if (/^declare const (host|binding)/m.test(readFileSync(`${name}.ts`, 'utf8'))) {
  await host.load(mcpClient, { serverName: 'files', command: 'node_modules/.bin/mcp-server-filesystem', args: ['.'] })
}
Object.assign(globalThis, {
  host,
  binding: host.tools.bind(),
  model: anthropic('claude-sonnet-4-5'),
  ask: async () => ({ id: 'call_1', name: 'mcp__files__read_text_file', input: { path: 'README.md' } }),
  confirm: async () => true,
  indexer: { name: 'indexer', apply() {} },
  mine: stable,
})
await import(`./out/${name}.js`)
