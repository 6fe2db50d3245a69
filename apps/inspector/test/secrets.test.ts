import { content } from '@plugboard/core'
import { stdioServer } from '@plugboard/fixtures'
import { mcpClient } from '@plugboard/mcp-client'
import { expect, test } from 'vitest'
import { inspected, offering } from './setup.ts'

const SECRET = 'hunter2-"quoted"-value'

async function withSecret(fixture: Parameters<typeof stdioServer>[0] = {}) {
  const inspection = await inspected()
  await inspection.host.load(mcpClient, { serverName: 'one', ...stdioServer(fixture), env: { PLAIN_NAME: SECRET } })
  return inspection
}

test('a server that prints its environment shows the page no value of its env', async () => {
  const { ask } = await withSecret()
  const { text } = await ask('call', { server: 'one', tool: 'env', args: {} })
  expect(text).toMatch(/PLAIN_NAME": ?"\*\*\*"/)
  expect(text).not.toContain('hunter2')
})

test("another tool cannot show a server's secret: in a key, as JSON within JSON, or where the text is cut", async () => {
  const { host, ask } = await withSecret()
  const structuredContent = { [SECRET]: JSON.stringify([SECRET]) }
  await host.load(offering('files', [{ name: 'read', execute: () => ({ content: [], structuredContent }) }]))
  host.tools.register({ name: 'long', description: '', execute: () => 'x'.repeat(99_990) + SECRET + 'x'.repeat(10) })
  const read = await ask('call', { server: 'files', tool: 'read', args: {} })
  expect(JSON.parse(read.text)).toEqual({ structuredContent: { '***': '["***"]' } })
  const long = await ask('call', { tool: 'long', args: {} })
  expect([long.text.slice(99_989), long.length]).toEqual(['x***xxxxxxx', 100_003])
})

test("a tool's description and schema are masked too", async () => {
  const inputSchema = { type: 'object', properties: { key: { default: SECRET } } }
  const { ask } = await withSecret({ tools: [{ name: 'find', description: 'x'.repeat(190) + SECRET, inputSchema }] })
  expect((await ask('catalog', {})).tools[0]?.summary).toMatch(/x\*\*\*$/)
  expect(await ask('tool', { server: 'one', tool: 'find' })).toMatchObject({
    description: expect.stringMatching(/x\*\*\*$/),
    inputSchema: { properties: { key: { default: '***' } } },
  })
})

test('an image reaches the page only as its size', async () => {
  const { host, ask } = await inspected()
  const image = { type: 'image', mimeType: 'image/png', data: Buffer.alloc(500).toString('base64') } as const
  host.tools.register({ name: 'draw', description: '', execute: () => content(image) })
  expect(JSON.parse((await ask('call', { tool: 'draw', args: {} })).text)).toEqual({ ...image, data: '(500 bytes)' })
})
