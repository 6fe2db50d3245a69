import { everythingHttpServer, everythingServer, filesystemServer, memoryServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { sandbox } from './cli.ts'

test.each([
  ['dsh', 'mcp__everything__get-sum', 'mcp__over-http__echo'],
  ['codex', 'mcp__everything__get_sum', 'mcp__over_http__echo'],
])('tools and call work with the real servers under %s', async (naming, sum, echo) => {
  const { cwd, run, write } = sandbox()
  const servers = {
    files: filesystemServer(cwd),
    memory: memoryServer(),
    everything: everythingServer(),
    'over-http': { url: (await everythingHttpServer()).url },
  }
  const all = write('all.json', { mcpServers: servers })
  const listed = await run(['tools', '--config', all, '--naming', naming, '--json'])
  expect(listed.code).toBe(0)
  expect(JSON.parse(listed.stdout).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['mcp__files__read_text_file', 'mcp__memory__read_graph', sum, echo]),
  )

  const call = async (server, name, args) => {
    const config = write('one.json', { mcpServers: { [server]: servers[server] } })
    const { code, stdout, stderr } = await run(['call', name, JSON.stringify(args), '-c', config, '--naming', naming])
    expect(code, stderr).toBe(0)
    return stdout
  }
  expect(await call('files', 'mcp__files__read_text_file', { path: write('a.txt', '你好\n') })).toBe('你好\n')
  const entities = [{ name: 'Plugboard', entityType: 'project', observations: [] }]
  await call('memory', 'mcp__memory__create_entities', { entities })
  expect(await call('memory', 'mcp__memory__read_graph', {})).toContain('Plugboard')
  expect(await call('everything', sum, { a: 20, b: 22 })).toContain('42')
  expect(await call('over-http', echo, { message: 'far away' })).toContain('far away')
})
