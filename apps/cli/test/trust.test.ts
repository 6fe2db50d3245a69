import { journal, stdioServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { hasPty, sandbox } from './cli.ts'

function cloned() {
  const user = sandbox()
  const heard = journal()
  const edit = (tool) =>
    user.write('.mcp.json', { mcpServers: { s: stdioServer({ tools: [tool], journal: heard.path }) } })
  edit('one')
  return { ...user, heard, edit }
}

const refused = { code: 2, stdout: '', stderr: expect.stringContaining('plugboard trust') }

test("a folder's config runs only while its present content is trusted", async () => {
  const { run, heard, edit } = cloned()
  expect(await run(['tools'])).toEqual(refused)
  expect(await run(['trust', '--show'])).toMatchObject({ code: 1, stdout: expect.stringContaining('stdio.js') })
  expect(await run(['tools'])).toEqual(refused)
  expect(heard.pids()).toEqual([])

  expect(await run(['trust'])).toMatchObject({ code: 0, stdout: expect.stringContaining('stdio.js') })
  expect((await run(['tools'])).stdout).toContain('mcp__s__one')
  edit('two')
  expect(await run(['tools'])).toEqual(refused)
  expect(JSON.parse((await run(['trust', '--json'])).stdout)).toMatchObject([{ status: 'trusted' }])
  await run(['trust', '--revoke'])
  expect(await run(['tools'])).toEqual(refused)
})

test.runIf(hasPty).each([
  ['tools', 'y', 0],
  ['tools', 'n', 2],
  ['trust', 'n', 1],
])('at a terminal, %s asks first, and "%s" exits with %i', async (command, answer, code) => {
  const { start, run, heard } = cloned()
  const running = start([command], { terminal: true })
  await expect.poll(() => running.stdout).toMatch(/stdio\.js.*\[y\/N\]/s)
  expect(heard.pids()).toEqual([])
  running.child.stdin.write(`${answer}\r`)
  expect((await running.done).code).toBe(code)
  expect((await run(['trust', '--show'])).code).toBe(answer === 'y' ? 0 : 1)
})
