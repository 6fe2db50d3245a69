import { exec, execFile } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { beforeAll, expect, test } from 'vitest'
import { bin } from '../../test/cli.js'
import { projectWithSkill } from '../../test/serve-project.js'

// The official Inspector needs Node 22, so both are installed apart from the workspace.
const dependencies = { '@modelcontextprotocol/inspector': '2.19.0', node: '22.24.0' }
const name = `inspector-${Object.values(dependencies).join('-')}`
const folder = fileURLToPath(new URL(`../../node_modules/.cache/${name}`, import.meta.url))
const node22 = join(folder, 'node_modules/node/bin/node')
const launcher = join(folder, 'node_modules/@modelcontextprotocol/inspector/clients/launcher/build/index.js')

beforeAll(async () => {
  if (existsSync(node22) && existsSync(launcher)) return
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }))
  // What the running package manager set would point npm back at this workspace.
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !key.startsWith('npm_')))
  await promisify(exec)('npm install --no-audit --no-fund', { cwd: folder, env })
}, 300_000)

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
    return JSON.parse((await promisify(execFile)(node22, [launcher, '--cli', ...target, ...words], options)).stdout)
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
