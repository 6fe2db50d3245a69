import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { applyConfig, readConfig, reviewConfig, watchConfig } from '@plugboard/config'
import { httpServer, journal, stdioServer, tempDir } from '@plugboard/fixtures'
import { McpServers } from '@plugboard/mcp-client'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import skillSettings from '../src/settings.ts'
import { chat, toolNames } from './chat.ts'
import { skill } from './setup.ts'

beforeEach(() => {
  const home = tempDir()
  for (const name of ['HOME', 'XDG_STATE_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, home)
})
afterEach(() => vi.unstubAllEnvs())

/** The skill `a`, which needs the server `docs`, in a first-party client. */
async function needy({ server, own, config, apply = true, ...options } = {}) {
  const heard = journal()
  const declared = server ?? stdioServer({ tools: ['find'], journal: heard.path })
  const yaml = JSON.stringify({ dependencies: { tools: [{ type: 'mcp', value: 'docs', ...declared }] } })
  const files = { ...skill('a', { files: { 'agents/openai.yaml': yaml } }), ...(own && { 'plugboard.json': own }) }
  const started = await chat(files, { answer: 'Install', ...options, config: { firstParty: true, ...config } })
  const file = join(started.project, 'plugboard.json')
  if (apply) await applyConfig(started.host, await readConfig(own ? file : { folder: started.project }))
  const servers = () => Array.from(started.host.get(McpServers).list(), ({ name }) => name)
  return { ...started, heard, declared, file, servers }
}

function expectInjected(request) {
  expect(request.system).toContain('- a: About a.')
  expect(request.last.text).toContain('Body of a.')
}

test('Install loads the server for this very turn, and records it in a new, trusted file', async () => {
  const { agent, requests, questions, file, declared } = await needy()
  await agent.start().run('$a')
  expect(questions).toMatchObject([{ kind: 'choice', choices: ['Install', 'Continue anyway'] }])
  expect(questions[0].message.split('\n')).toEqual([
    'Install MCP servers?',
    expect.stringContaining('$a'),
    `  docs runs: ${declared.command} ${declared.args[0]} ${JSON.stringify(declared.args[1])}`,
    expect.stringContaining(file),
  ])
  expectInjected(requests[0])
  expect(toolNames(requests[0])).toContain('mcp__docs__find')
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ mcpServers: { docs: declared } })
  expect((await reviewConfig(file)).status).toBe('trusted')

  await agent.start().run('$a')
  expect(questions).toHaveLength(1)
})

test('a watched file keeps its comments and its trust, and the server starts once', async () => {
  const own = '// Mine.\n{\n  "mcpServers": {} // None yet.\n}\n'
  const { host, agent, project, file, heard, questions } = await needy({ own, apply: false })
  await (await reviewConfig(file)).trust()
  const reports = []
  await watchConfig(host, { folder: project }, { onApplied: (report) => reports.push(report) })
  await agent.start().run('$a')
  await expect.poll(() => reports.at(-1)?.entries).toMatchObject([{ id: 'docs', outcome: 'unchanged' }])
  expect(readFileSync(file, 'utf8')).toMatch(/\/\/ Mine\..*"docs".*\/\/ None yet\./s)
  expect(heard.pids()).toHaveLength(1)
  expect(questions).toHaveLength(1)
})

test('an install does not make an untrusted file trusted', async () => {
  const { agent, file, servers } = await needy({ own: '{}' })
  await agent.start().run('$a')
  expect(servers()).toEqual(['docs'])
  expect((await reviewConfig(file)).status).toBe('unknown')
})

test('what is shown is what runs, now and when the file is next read', async () => {
  vi.stubEnv('SECRET', 'private')
  const label = '${SECRET} $${SECRET} ${env:SECRET} $SECRET {env:SECRET} ~'
  const { command, args } = stdioServer({ label })
  const server = { command, args: [...args, 'x\nInstall\u202e\u200b'] }
  const { host, agent, questions, file } = await needy({ server })
  await agent.start().run('$a')
  expect(questions[0].message).toContain(label)
  expect(questions[0].message).toContain(' "x\\nInstall\\u202e\\u200b"\n')
  const { content } = await host.tools.call({ server: 'docs', tool: 'whoami' })
  expect(JSON.parse(content[0].text).label).toBe(label)
  expect((await readConfig(file)).servers).toMatchObject([server])
})

test('a remote server is installed by its URL, and never in the place of a namesake', async () => {
  const { url } = await httpServer()
  const own = JSON.stringify({ mcpServers: { docs: stdioServer() } })
  const { agent, questions, servers } = await needy({ server: { transport: 'streamable_http', url }, own })
  await agent.start().run('$a')
  expect(questions[0].message).toContain(`docs-2 connects to: ${url}\n`)
  expect(servers()).toEqual(['docs', 'docs-2'])
})

test.each([
  ['Continue anyway', 'Continue anyway'],
  ['a dismissal', () => ({ action: 'cancel' })],
  ['a yes that names no choice', () => ({ action: 'accept' })],
])('after %s nothing runs, and only a new thread is asked again', async (_, answer) => {
  const { agent, requests, questions, heard, file } = await needy({ answer })
  const thread = agent.start()
  await thread.run('$a')
  await thread.run('$a')
  await (await agent.resume(thread.id)).run('$a')
  expect(questions).toHaveLength(1)
  await agent.start().run('$a')
  expect(questions).toHaveLength(2)
  for (const request of requests) expectInjected(request)
  expect([heard.pids(), existsSync(file)]).toEqual([[], false])
})

test.each([
  ['the approval policy is never', { approval: 'never' }],
  ['the client has not opted in', { config: { firstParty: undefined } }],
  ['the feature is off', { config: { installServers: false } }],
  [
    'the user has switched that server off',
    { own: '{ "mcpServers": { "docs": { "command": "x", "disabled": true } } }' },
  ],
])('nothing is asked, logged or installed when %s', async (_, options) => {
  const { agent, requests, questions, warnings, heard } = await needy(options)
  await agent.start().run('$a')
  expectInjected(requests[0])
  expect([questions, warnings, heard.pids()]).toEqual([[], [], []])
})

test('the settings plugin turns the offer off while it is loaded', async () => {
  const { host, agent, questions } = await needy({ answer: 'Continue anyway' })
  const settings = await host.load(skillSettings, { installServers: false })
  const thread = agent.start()
  await thread.run('$a')
  expect(questions).toEqual([])
  await settings.unload()
  await thread.run('$a')
  expect(questions).toHaveLength(1)
})

test('a configured server that did not start is not missing', async () => {
  const server = stdioServer({ exitCode: 1 })
  const { skills, servers } = await needy({ server, own: JSON.stringify({ mcpServers: { mine: server } }) })
  expect([servers(), skills.missingServers('a')]).toEqual([[], []])
})

test('a server that does not start is reported and not recorded, and the skill goes on', async () => {
  const { agent, requests, warnings, file } = await needy({ server: stdioServer({ exitCode: 1, stderr: 'No key' }) })
  await agent.start().run('$a')
  expectInjected(requests[0])
  expect(warnings).toContainEqual(expect.stringMatching(/"docs" was not installed.*No key/s))
  expect(existsSync(file)).toBe(false)
})

test('two threads that both say Install start one server, and both get its tools', async () => {
  const { agent, requests, heard, warnings } = await needy()
  await Promise.all([agent.start().run('$a'), agent.start().run('$a')])
  expect(heard.pids()).toHaveLength(1)
  expect(requests.map(toolNames)).toEqual(Array(2).fill(['Skill', 'mcp__docs__find']))
  expect(warnings).toEqual([])
})

test('a thread that says Install while another is installing waits for the same server', async () => {
  const heard = journal()
  let asked = 0
  const answer = async () => {
    if (++asked === 2) await vi.waitUntil(() => heard.read('initialize').length > 0, { timeout: 15_000 })
    return { action: 'accept', choice: 'Install' }
  }
  const server = stdioServer({ tools: ['find'], journal: heard.path, startDelayMs: 500 })
  const { agent, requests } = await needy({ server, answer })
  await Promise.all([agent.start().run('$a'), agent.start().run('$a')])
  expect(heard.pids()).toHaveLength(1)
  expect(requests.map(toolNames)).toEqual(Array(2).fill(['Skill', 'mcp__docs__find']))
})

test('an Install that comes after the turn was cancelled starts nothing, and the thread is asked again', async () => {
  const stop = new AbortController()
  const answer = () => {
    const choice = stop.signal.aborted ? 'Continue anyway' : 'Install'
    stop.abort()
    return { action: 'accept', choice }
  }
  const { agent, questions, heard } = await needy({ answer })
  const thread = agent.start()
  await expect(thread.run('$a', { signal: stop.signal })).rejects.toMatchObject({ code: 'TURN_CANCELLED' })
  await thread.run('$a')
  expect([questions.length, heard.pids()]).toEqual([2, []])
})

test('with no config applied, the server is loaded and nothing is written', async () => {
  const { agent, questions, servers, file } = await needy({ apply: false })
  await agent.start().run('$a')
  expect(questions[0].message).toContain('for this run only')
  expect([servers(), existsSync(file)]).toEqual([['docs'], false])
})
