import { httpServer, stdioServer } from '@plugboard/fixtures'
import { mcpClient } from '@plugboard/mcp-client'
import { expect, test } from 'vitest'
import { skill, start } from './setup.ts'

const declaring = (...entries) =>
  skill('a', {
    files: { 'agents/openai.yaml': `dependencies:\n  tools:\n${entries.map((e) => `    - ${e}\n`).join('')}` },
  })

test('a command line is split into words with nothing expanded, and other dependencies are passed over', async () => {
  const { skills, warnings } = await start(
    declaring(
      '{ type: MCP, value: web, transport: streamable_http, url: "https://example.com/mcp" }',
      `{ type: mcp, value: line, transport: stdio, command: "npx -y 'a b' $HOME ~ *" }`,
      "{ type: mcp, value: list, command: 'C:\\My Tools\\x.exe', args: [--port, 80], env: { A: b } }",
      '{ type: env_var, value: TOKEN }',
    ),
  )
  expect(skills.get('a').servers).toEqual([
    { name: 'web', url: 'https://example.com/mcp' },
    { name: 'line', command: 'npx', args: ['-y', 'a b', '$HOME', '~', '*'] },
    { name: 'list', command: 'C:\\My Tools\\x.exe', args: ['--port', '80'] },
  ])
  expect(warnings).toEqual([])
})

test.each([
  ['{ type: mpc, value: s, transport: stdio, command: x }', /`type`/],
  ['{ type: mcp, command: x }', /needs a name/],
  ['{ type: mcp, value: __proto__, command: x }', /needs a name/],
  ['{ type: mcp, value: s, transport: ws, url: "ws://example.com" }', /`transport`/],
  ['{ type: mcp, value: s, transport: stdio, url: "https://example.com" }', /lacks the `command`/],
  ['{ type: mcp, value: s, url: "file:///x" }', /not http/],
  [`{ type: mcp, value: s, command: "x 'open" }`, /quote/i],
  [`{ type: mcp, value: s, command: ${'x'.repeat(2001)} }`, /too long to review/],
])('the entry %.70s is a warning, and the rest stand', async (entry, cause) => {
  const { skills, warnings } = await start(declaring(entry, '{ type: mcp, value: ok, command: x }'))
  expect(skills.get('a').servers.map(({ name }) => name)).toEqual(['ok'])
  expect(warnings).toEqual([expect.stringMatching(cause)])
})

test('a server is known by its command or URL, never by its name', async () => {
  const { host, skills } = await start()
  const { command, args } = stdioServer()
  const { url } = await httpServer()
  await host.load(mcpClient, { serverName: 'local', command, args: [...args, '--token', 'abcdefgh'] })
  await host.load(mcpClient, { serverName: 'remote', url })
  const servers = [
    { name: 'bare', command },
    { name: 'start', command, args },
    { name: 'whole', command, args: [...args, '--token', 'abcdefgh'] },
    { name: 'slash', url: `${url}/` },
    { name: 'local', command, args: ['other.js'] },
    { name: 'remote', url: `${url}/other` },
    { name: 'root', url: new URL(url).origin },
  ]
  skills.register({ name: 'a', description: 'A.', body: '', servers })
  expect(skills.missingServers('a').map(({ name }) => name)).toEqual(['local', 'remote', 'root'])
})
