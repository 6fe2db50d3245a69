import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { oauthServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { sandbox } from './cli.ts'

/** A user whose browser only writes down its arguments. */
async function setUp() {
  const user = sandbox()
  const { url } = await oauthServer()
  const file = user.write('team.json', { mcpServers: { docs: { url }, local: { command: 'true' } } })
  const browsers = ['xdg-open', 'open'].map((name) =>
    user.write(`bin/${name}`, '#!/bin/sh\nprintf "%s\\n" "$@" >opened\n'),
  )
  for (const browser of browsers) chmodSync(browser, 0o755)
  const options = { env: { PATH: dirname(browsers[0]) } }
  return {
    opened: () => existsSync(`${user.cwd}/opened`) && readFileSync(`${user.cwd}/opened`, 'utf8'),
    run: (...args: string[]) => user.run([...args, '-c', file], options),
    async logIn(...args: string[]) {
      const running = user.start(['login', 'docs', '-c', file, ...args], options)
      await expect.poll(() => running.stderr).toMatch(/http:\S+\n/)
      return { running, page: /http:\S+/.exec(running.stderr)?.[0] ?? '' }
    },
  }
}

test('the command that a server asks for opens the page that it prints, and then the server works', async () => {
  const { run, logIn, opened } = await setUp()
  expect((await run('tools')).stderr).toContain('Run: plugboard login docs')
  expect(opened()).toBe(false)
  const { running, page } = await logIn()
  await expect.poll(opened).toBe(`${page}\n`)
  await fetch(page)
  expect(await running.done).toMatchObject({ code: 0, stdout: 'Logged in to "docs".\n' })
  expect((await run('tools')).stdout).toContain('mcp__docs__echo')
})

test('--no-browser only prints the page, and --json says what was granted', async () => {
  const { logIn, opened } = await setUp()
  const { running, page } = await logIn('--no-browser', '--json')
  await fetch(page)
  expect(JSON.parse((await running.done).stdout)).toMatchObject({ server: 'docs', scope: 'read' })
  expect(opened()).toBe(false)
})

test('Ctrl-C ends the wait', async () => {
  const { running } = await (await setUp()).logIn()
  running.child.kill('SIGINT')
  expect((await running.done).code).toBe(130)
})

test('an unknown or local server is a usage error', async () => {
  const { run } = await setUp()
  expect(await run('login', 'doc')).toMatchObject({ code: 2, stderr: expect.stringContaining('Choose from docs') })
  expect(await run('login', 'local')).toMatchObject({ code: 2, stderr: expect.stringContaining('local server') })
})
