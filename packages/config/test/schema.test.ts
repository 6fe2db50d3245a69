import { readFileSync } from 'node:fs'
import { Validator } from '@cfworker/json-schema'
import { mcpClient } from '@plugboard/mcp-client'
import { expect, test } from 'vitest'
import { readConfig } from '../src/index.ts'
import { project } from './project.ts'

const schema = JSON.parse(readFileSync(new URL('../assets/plugboard.schema.json', import.meta.url), 'utf8'))
const { server } = schema.definitions
const local = (settings) => ({ mcpServers: { a: { command: 'x', ...settings } } })
const remote = (settings) => ({ mcpServers: { a: { url: 'https://example.com', ...settings } } })
const objection = (content) => readConfig(project().write('plugboard.json', content)).then(() => '', String)
const stray = { zzzzzzzz: 1 }

test.each([
  ['the file', schema, stray],
  ['a server', server, local(stray)],
  ['reconnect', server.properties.reconnect, local({ reconnect: stray })],
  ['oauth', server.properties.oauth, remote({ oauth: stray })],
  ['a plugin', schema.properties.plugins.items, { plugins: [stray] }],
  ['rules', schema.properties.rules, { rules: stray }],
])('the schema has the keys that the reader takes for %s', async (_, { properties }, content) => {
  const keys = /settings are ([^.)]*)/.exec(await objection(content))[1].split(', ')
  // A provider is code, which JSON cannot hold.
  expect(Object.keys(properties).sort()).toEqual(keys.filter((key) => key !== 'provider').sort())
})

test('the schema and the reader agree on the values of each setting', async () => {
  const validator = new Validator(schema, '7')
  for (const [key, { enum: choices = [] }] of Object.entries(server.properties)) {
    if (['command', 'url', 'cwd', 'envFile', 'disabled'].includes(key)) continue
    for (const value of [...choices, 'text', true, -1, 0, 5, ['a'], [[]], {}]) {
      const content = (['headers', 'oauth'].includes(key) ? remote : local)({ [key]: value })
      expect(validator.validate(content).valid, `${key}: ${JSON.stringify(value)}`).toBe(!(await objection(content)))
    }
  }
})

test("the schema's defaults are the bridge's", async () => {
  const { value } = await mcpClient.config['~standard'].validate({ serverName: 'a', command: 'x' })
  const { serverName: _, command: __, reconnect, ...defaults } = value
  for (const [key, setting] of Object.entries(defaults)) expect(server.properties[key].default).toBe(setting)
  for (const [key, setting] of Object.entries(reconnect)) {
    expect(server.properties.reconnect.properties[key].default).toBe(setting)
  }
})
