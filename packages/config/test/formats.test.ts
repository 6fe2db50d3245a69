import { homedir } from 'node:os'
import { expect, test, vi } from 'vitest'
import { readConfig } from '../src/index.ts'
import { project } from './project.ts'

const env = { TOKEN: 'secret', EMPTY: '' }
const url = 'https://example.com/mcp'

async function read(name, content, more = {}, options = {}) {
  const { folder, path } = project({ [name]: content, ...more })
  return { folder, path, ...(await readConfig(path(name), { env, ...options })) }
}

test("Claude Code's file has its variables, defaults, time-out and OAuth client read", async () => {
  const { servers, folder, warnings } = await read('.mcp.json', {
    mcpServers: {
      a: { type: 'stdio', command: 'x', args: ['${TOKEN}', '${EMPTY:-d}', '$TOKEN', '${1}'], timeout: 5000 },
      b: { type: 'http', url, headers: { A: 'Bearer ${TOKEN}' }, oauth: { clientId: 'c', other: 1 }, env: {} },
    },
  })
  expect(servers).toEqual([
    {
      serverName: 'a',
      transport: 'stdio',
      command: 'x',
      args: ['secret', 'd', '$TOKEN', '${1}'],
      cwd: folder,
      toolCallTimeoutMs: 5000,
    },
    { serverName: 'b', url, headers: { A: 'Bearer secret' }, oauth: { clientId: 'c' } },
  ])
  expect(warnings).toEqual([])
})

test("Cursor's file has its folders filled in, and env wins over envFile", async () => {
  const a = { command: '${userHome}/x', args: ['${workspaceFolder}'], envFile: '.env', env: { B: '${env:TOKEN}' } }
  const dotenv = '\uFEFFA="one two"\r\n# note\r\nexport B=file\r\n'
  const { servers, folder } = await read('.cursor/mcp.json', { mcpServers: { a } }, { '.env': dotenv })
  expect(servers).toMatchObject([{ command: `${homedir()}/x`, args: [folder], env: { A: 'one two', B: 'secret' } }])
})

test("VS Code's inputs are asked for once, and an unanswered one fails only its server", async () => {
  const keyed = { command: 'x', env: { K: '${input:key}' } }
  const content = {
    inputs: [{ id: 'key', type: 'promptString', description: 'Your key', password: true }],
    servers: { a: keyed, b: keyed, c: { url } },
  }
  const asked = []
  const ask = async (question) => {
    asked.push(question)
    return { action: 'accept', values: { key: 'typed' } }
  }
  const { servers } = await read('.vscode/mcp.json', content, {}, { ask: { ask } })
  expect(servers.map((server) => server.env?.K)).toEqual(['typed', 'typed', undefined])
  expect(asked).toMatchObject([{ message: 'Your key', schema: { properties: { key: { format: 'password' } } } }])

  const { problems } = await read('.vscode/mcp.json', content)
  expect(problems.map(({ id, error }) => `${id} ${error.code}`)).toEqual(['a VARIABLE_UNSET', 'b VARIABLE_UNSET'])
})

test("Gemini CLI's lists and filters hold", async () => {
  const { servers, disabled } = await read('settings.json', {
    theme: 'dark',
    mcp: { allowed: ['a', 'b', 'c'], excluded: ['c'] },
    mcpServers: {
      a: { command: 'x', env: { K: '$TOKEN' }, includeTools: ['i'], excludeTools: ['e'], trust: true },
      b: { httpUrl: url, url: `${url}/sse` },
      c: { command: 'x' },
      d: { command: 'x' },
    },
  })
  expect(servers).toEqual([
    { serverName: 'a', command: 'x', env: { K: 'secret' }, include: ['i'], exclude: ['e'] },
    { serverName: 'b', url },
  ])
  expect(disabled.map(({ id }) => id)).toEqual(['c', 'd'])
})

test("Codex's TOML is read with no variables expanded, and its errors have lines", async () => {
  const { servers, disabled, problems } = await read(
    'config.toml',
    `model = "m"
    [mcp_servers.a]
    command = "x"
    args = ["\${TOKEN}"]
    env_vars = ["TOKEN", "ABSENT"]
    env = { ID = 1234567890123456789 }
    startup_timeout_sec = 1.5
    tool_timeout_sec = 2
    enabled_tools = ["i"]
    disabled_tools = ["e"]
    required = true
    [mcp_servers."b.c"]
    url = "${url}"
    bearer_token_env_var = "TOKEN"
    http_headers = { A = "1" }
    env_http_headers = { B = "TOKEN" }
    [mcp_servers.off]
    enabled = false
    [mcp_servers.bad]
    command = "x"
    tool_timeout_sec = "soon"`,
  )
  expect(servers).toEqual([
    {
      serverName: 'a',
      command: 'x',
      args: ['${TOKEN}'],
      env: { TOKEN: 'secret', ID: '1234567890123456789' },
      startupTimeoutMs: 1500,
      toolCallTimeoutMs: 2000,
      include: ['i'],
      exclude: ['e'],
    },
    { serverName: 'b.c', url, headers: { A: '1', B: 'secret', Authorization: 'Bearer secret' } },
  ])
  expect(disabled).toEqual([{ kind: 'server', id: 'off' }])
  expect(problems[0].error.message).toContain('config.toml:21: mcp_servers.bad.tool_timeout_sec must be a number')
})

test("opencode's command lists, variables and switched-off tools are read", async () => {
  const a = { type: 'local', command: ['x', '{file:key}'], environment: { K: '{env:TOKEN}' }, timeout: 9 }
  const mcp = { a, b: { type: 'remote', url, oauth: false }, c: { enabled: false } }
  const tools = { a_drop: false, 'b*': false, bash: false }
  const { servers, rules } = await read('opencode.jsonc', { mcp, tools }, { key: 'k\n' })
  expect(servers).toEqual([
    { serverName: 'a', transport: 'stdio', command: 'x', args: ['k'], env: { K: 'secret' }, startupTimeoutMs: 9 },
    { serverName: 'b', url, oauth: false },
  ])
  expect(rules).toEqual([
    { decision: 'deny', server: 'a', tool: 'drop' },
    { decision: 'deny', server: 'b' },
  ])
})

test('what cannot be honoured fails its own server', async () => {
  const { servers, problems } = await read('mcp.json', {
    servers: {
      boxed: { command: 'x', sandbox: {} },
      helped: { url, headersHelper: 'x' },
      socket: { type: 'ws', url },
      editor: { command: '${config:python}' },
      fine: { transportType: 'streamableHttp', url, sandboxEnabled: false },
    },
  })
  expect(servers).toEqual([{ serverName: 'fine', transport: 'streamable-http', url }])
  expect(problems.map(({ error }) => error.code)).toEqual(Array(4).fill('CONFIG_UNSUPPORTED'))
})

test('a byte-order mark, CRLF, comments, trailing commas and unquoted values lose nothing', async () => {
  const text =
    '\uFEFF// mine\r\n{"mcpServers":{"__proto__":{"command":"x","env":{"V":1.10,"ID":1234567890123456789,"B":true,},},},}'
  expect((await read('claude_desktop_config.json', text)).servers).toEqual([
    { serverName: '__proto__', command: 'x', env: { V: '1.10', ID: '1234567890123456789', B: 'true' } },
  ])
})

test("another product's transport may be in capitals, and its time-out in quotes", async () => {
  const { servers } = await read('mcp.json', { mcpServers: { a: { type: 'SSE', url, timeout: '5000' } } })
  expect(servers).toEqual([{ serverName: 'a', transport: 'sse', url, toolCallTimeoutMs: 5000 }])
})

test('a later entry of the same name wins whole, and rules add up', async () => {
  const { path } = project({
    'a.json': {
      mcpServers: { x: { command: '${NOT_SET}', args: ['1'] }, y: { command: 'y' } },
      rules: { deny: ['x'] },
    },
    'b.json': { mcpServers: { x: { url }, y: { disabled: true } }, rules: { ask: ['y'] }, naming: 'codex' },
  })
  const config = await readConfig([path('a.json'), path('b.json')], { env })
  expect(config).toMatchObject({ problems: [], naming: { use: 'codex' }, rules: [{ server: 'x' }, { server: 'y' }] })
  expect(config.servers).toEqual([{ serverName: 'x', url }])
})

test("another product's OAuth settings keep the issuer that a secret is for", async () => {
  const oauth = { clientId: 'c', clientSecret: 's', issuer: 'https://example.com', clientMetadataUrl: `${url}.json` }
  expect((await read('.mcp.json', { mcpServers: { a: { url, oauth } } })).servers[0].oauth).toEqual(oauth)
})

test.each(['A=1\n  \nB="two words"\n', 'A=1\rB="two words"\r', 'stray\nA = 1\n  # note\nB=two words # note'])(
  'the envFile %j loses nothing',
  async (text) => {
    const { servers } = await read('mcp.json', { mcpServers: { a: { command: 'x', envFile: 'e' } } }, { e: text })
    expect(servers[0].env).toEqual({ A: '1', B: 'two words' })
  },
)

test('a switch that does not plainly say on never starts its server', async () => {
  const { servers, disabled, problems } = await read('mcp.json', {
    mcpServers: {
      on: { url, disabled: 'False', enabled: true },
      off: { url, disabled: 'True' },
      zero: { url, enabled: 0 },
      yes: { url, disabled: 'yes' },
    },
  })
  expect(servers.map(({ serverName }) => serverName)).toEqual(['on'])
  expect(disabled.map(({ id }) => id)).toEqual(['off'])
  expect(problems.map(({ error }) => error.message.split(': ')[1])).toEqual([
    'mcpServers.zero.enabled must be true or false.',
    'mcpServers.yes.disabled must be true or false.',
  ])
})

test("the workspace of a user's own file is the working folder, and never their whole home", async () => {
  const a = { command: 'x', args: ['${workspaceFolder}'] }
  const { folder, path } = project({
    '.cursor/mcp.json': { mcpServers: { a } },
    'User/mcp.json': { servers: { b: a } },
  })
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, folder)
  const { servers } = await readConfig([path('.cursor/mcp.json'), path('User/mcp.json')])
  expect(servers.map(({ args }) => args)).toEqual([[process.cwd()], [process.cwd()]])
})
