// The client under test: what a user would do with each scenario's server, through the built package's public API.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Ask, createHost } from '../../../dist/lib/core.js'
import { login, McpServers, mcpClient } from '../../../dist/lib/mcp-client.js'

/** How often the person is willing to log in for one thing. */
const PATIENCE = 2

const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_PROTOCOL_VERSION: revision } = process.env
const given = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}')
const state = mkdtempSync(join(tmpdir(), 'plugboard-conformance-'))
process.env.XDG_STATE_HOME = state

const config = {
  serverName: 'suite',
  url: process.argv.at(-1),
  // Some of the suite's servers accept the older handshake too, and then judge the client by the newer revision.
  protocol: revision === '2026-07-28' ? revision : undefined,
  oauth: scenario.startsWith('auth/')
    ? {
        clientId: given.client_id,
        clientSecret: given.client_secret,
        clientMetadataUrl: 'https://conformance-test.local/client-metadata.json',
        grant: scenario.startsWith('auth/client-credentials') ? 'client_credentials' : undefined,
      }
    : undefined,
}

/** Does `action`, logging in when told to. The suite's login page redirects at once, so `fetch` is the browser. */
async function attempt(action, logins = 0) {
  try {
    return await action()
  } catch (error) {
    if (error.code !== 'LOGIN_REQUIRED' || logins === PATIENCE) throw error
    await login(config, { visit: (url) => fetch(url) })
    return attempt(action, logins + 1)
  }
}

async function call({ name, arguments: args }) {
  const { error } = await host.tools.call({ server: 'suite', tool: name }, args)
  if (error) throw Object.assign(new Error(error.message), { code: error.code })
}

function sampleCall({ tool, inputSchema: { properties = {}, required = [] } }) {
  const samples = { string: 'text', number: 2, integer: 2, boolean: true, object: {}, array: [] }
  return { name: tool, arguments: Object.fromEntries(required.map((key) => [key, samples[properties[key]?.type]])) }
}

const host = createHost()
host.provide(Ask, { ask: async () => ({ action: 'accept', content: {} }) })
try {
  await attempt(() => host.load(mcpClient, config))
  const calls = given.toolCalls ?? host.tools.list().map(sampleCall)
  if (scenario === 'sep-2322-client-request-state') await Promise.all(calls.map(call))
  else if (scenario !== 'json-schema-ref-no-deref') for (const one of calls) await attempt(() => call(one))
  if (scenario === 'http-standard-headers') {
    const server = host.get(McpServers).get('suite')
    for (const { uri } of await server.listResources()) await server.readResource(uri)
    for (const { name } of await server.listPrompts()) await server.getPrompt(name)
  }
} finally {
  await host.dispose()
  rmSync(state, { recursive: true })
}
