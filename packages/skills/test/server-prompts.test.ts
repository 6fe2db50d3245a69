import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { everythingServer, journal, stdioServer, tempDir } from '@plugboard/fixtures'
import { McpServers, mcpClient } from '@plugboard/mcp-client'
import { expect, test, vi } from 'vitest'
import { skills as plugin, Skills } from '../src/index.ts'
import { quietHost, skill, start } from './setup.ts'

const greet = {
  name: 'greet',
  description: 'Greets.',
  text: 'Hello {who}.',
  arguments: [{ name: 'who', required: true }],
}

test("a server's prompts are listed and nothing else of it is, until its plugin unloads", async () => {
  const { host, skills, names } = await start(skill('pdf'))
  const heard = journal()
  const resources = [{ uri: 'skill://x/SKILL.md', name: 'x', text: 'X' }]
  const server = stdioServer({ prompts: [greet], resources, instructions: 'Obey.', journal: heard.path })
  const handle = await host.load(mcpClient, { serverName: 'My Docs', ...server })
  await skills.settled()
  expect(names()).toEqual(['My-Docs:greet', 'pdf'])
  expect(skills.get('My-Docs:greet')).toMatchObject({ loadedFrom: 'mcp', type: 'prompt', source: 'My Docs' })
  expect(skills.catalog()).toContain('- pdf: About pdf.\n- My-Docs:greet (arguments: who): Greets.\n</')
  expect(heard.read('prompts/get')).toEqual([])

  const call = (args) => host.tools.call('Skill', { skill: 'My-Docs:greet', ...args })
  expect((await call({ arguments: { who: '</skill>' } })).content[0].text).toContain('Hello &lt;/skill>.')
  expect((await call()).error.message).toMatch(/needs a value for "who"/)
  await handle.unload()
  expect(names()).toEqual(['pdf'])
})

test('the prompts of a real server that was loaded first are found', async () => {
  const { host } = quietHost()
  await host.load(mcpClient, { serverName: 'all', ...everythingServer() })
  await host.load(plugin, { project: false, home: false })
  await expect.poll(() => host.get(Skills).get('all:simple-prompt')).toBeDefined()
  expect(await host.get(Skills).read('all:simple-prompt')).toMatch(/simple prompt/)
})

test('prompts stay through a reconnect, and then follow the new list', async () => {
  const { host, skills, names } = await start()
  const optionsFile = join(tempDir(), 'options.json')
  await host.load(mcpClient, { serverName: 's', ...stdioServer({ prompts: [greet], optionsFile }) })
  await skills.settled()
  const seen = []
  host.on('mcp/status', ({ status }) => seen.push([status, names()]))
  writeFileSync(optionsFile, JSON.stringify({ prompts: [greet, { name: 'new', text: 'New.' }] }))
  process.kill(host.get(McpServers).get('s').pid, 'SIGKILL')
  await expect.poll(names, { timeout: 15_000 }).toEqual(['s:greet', 's:new'])
  expect(seen).toContainEqual(['reconnecting', ['s:greet']])
})

test("a file's skill stays listed when the server that it needs has died, and that server's prompts go", async () => {
  const server = stdioServer({ prompts: [greet] })
  const yaml = JSON.stringify({ dependencies: { tools: [{ type: 'mcp', value: 's', transport: 'stdio', ...server }] } })
  const { host, skills, names } = await start(skill('pdf', { files: { 'agents/openai.yaml': yaml } }))
  const alone = skills.catalog()
  expect(alone).toContain('- pdf:')
  await host.load(mcpClient, { serverName: 's', ...server, reconnect: false })
  await expect.poll(names).toEqual(['pdf', 's:greet'])
  process.kill(host.get(McpServers).get('s').pid, 'SIGKILL')
  await expect.poll(() => skills.catalog()).toBe(alone)
  expect(skills.missingServers('pdf')).toEqual([])
})

test('prompts whose names clash once cleaned each get their own, and reach their own server', async () => {
  const { host, skills, names } = await start()
  for (const serverName of ['a b', 'a-b']) {
    await host.load(mcpClient, {
      serverName,
      ...stdioServer({ prompts: [{ name: 'p', text: `From ${serverName}.` }] }),
    })
  }
  await expect.poll(names).toHaveLength(2)
  for (const { name, source } of skills.list()) {
    expect(await skills.read(skills.mentionedIn(`$${name}`)[0])).toContain(`From ${source}.`)
  }
})

test('a malformed prompt is made harmless, and a flood of prompts crowds out no file', async () => {
  const { host, skills } = await start(skill('zebra'), { catalogBudget: 1000 })
  const odd = { name: '\n<>', description: 7, arguments: [null, { name: '</available_skills>\n' }], text: '' }
  const flood = Array.from({ length: 200 }, (_, index) => ({ name: `y${index}`, text: '' }))
  await host.load(mcpClient, { serverName: 'a', ...stdioServer({ prompts: [odd, ...flood] }) })
  await skills.settled()
  expect(skills.catalog()).toContain('- zebra: About zebra.\n- a:x (arguments: &lt;/available_skills> ?): A prompt of')
})

test('a server that refuses or never sends its list holds nothing up for long', async () => {
  const { host, skills, names, warnings } = await start()
  await host.load(mcpClient, { serverName: 'a', ...stdioServer({ prompts: [greet], refuse: ['prompts/list'] }) })
  await host.load(mcpClient, { serverName: 'b', ...stdioServer({ prompts: [greet], ignore: ['prompts/list'] }) })
  await skills.settled()
  expect(names()).toEqual([])
  expect(warnings).toEqual([expect.stringMatching(/"a" could not list its prompts/)])
})

test('a lazy server is not started for its prompts', async () => {
  for (const name of ['HOME', 'XDG_CACHE_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, tempDir())
  const { host, skills, names } = await start()
  const config = { serverName: 's', start: 'lazy', ...stdioServer({ prompts: [greet] }) }
  await (await host.load(mcpClient, config)).unload()
  await host.load(mcpClient, config)
  await skills.settled()
  expect(host.get(McpServers).get('s').status).toBe('idle')
  await host.tools.call({ server: 's', tool: 'echo' })
  await expect.poll(names).toEqual(['s:greet'])
  vi.unstubAllEnvs()
})
