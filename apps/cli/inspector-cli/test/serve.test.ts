import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { installApart } from '@plugboard/fixtures/apart'
import { expect, test } from 'vitest'
import { bin } from '../../test/cli.ts'
import { projectWithSkill } from '../../test/serve-project.ts'

const folder = installApart('inspector', { '@modelcontextprotocol/inspector': '2.19.0' })
const launcher = join(folder, 'node_modules/@modelcontextprotocol/inspector/clients/launcher/build/index.js')

test.each(['stdio', 'http'])("the official Inspector's CLI calls run and continue over %s", async (transport) => {
  const user = await projectWithSkill()
  let plugboard: object = { command: process.execPath, args: [bin, ...user.args], env: user.env }
  if (transport === 'http') {
    const server = user.start([...user.args, '--http', '--json'])
    await expect.poll(() => server.stdout).toContain('}')
    const { url, token } = JSON.parse(server.stdout)
    plugboard = { type: 'http', url, headers: { Authorization: `Bearer ${token}` } }
  }
  const target = ['--config', user.write('client.json', { mcpServers: { plugboard } }), '--server', 'plugboard']
  async function inspect(...words: string[]) {
    const options = { cwd: user.cwd, env: user.env }
    return JSON.parse(
      (await promisify(execFile)(process.execPath, [launcher, '--cli', ...target, ...words], options)).stdout,
    )
  }
  const call = async (tool: string, args: object) =>
    (await inspect('--method', 'tools/call', '--tool-name', tool, '--tool-args-json', JSON.stringify(args)))
      .structuredContent

  expect((await inspect('--method', 'tools/list', '--strict')).tools).toMatchObject([
    { name: 'run' },
    { name: 'continue' },
  ])
  const { threadId, content } = await call('run', { prompt: 'Use $brief.' })
  expect(content).toBe('Briefing: The launch is on Tuesday.')
  expect(await call('continue', { threadId, prompt: 'Again' })).toEqual({ threadId, content: `As I said. ${content}` })
})
