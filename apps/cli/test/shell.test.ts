import { isAlive, journal, stdioServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { hasPty, sandbox } from './cli.ts'

const greeter = (word) => `export default { name: 'greeter', apply: (ctx, { to }) =>
  ctx.tools.register({ name: 'greet', description: '', execute: () => '${word} ' + to }) }`

test('commands from a pipe load, rename, call and unload, and each change is printed', async () => {
  const heard = journal()
  const { command, args } = stdioServer({ tools: ['echo'], stderr: 'up \x1b[31m', journal: heard.path })
  const server = [command, ...args].map((word) => `'${word}'`).join(' ')
  const lines = [
    '# a comment',
    `server a-b ${server}`,
    'naming codex',
    'call mcp__a_b__echo {"text": "two  spaces"}',
    'status a-b',
    'unload a-b',
    'load a-b',
    'reload a-b',
  ]
  const { code, stdout, stderr } = await sandbox().run(['shell'], { input: `\ufeff${lines.join('\r\n')}` })
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  expect(stdout).toMatch(
    /\+ mcp__a-b__echo.*~ mcp__a-b__echo → mcp__a_b__echo.*two {2}spaces.*up \\u001b.*- mcp__a_b__echo.*\+ mcp__a_b__echo/s,
  )
  expect(heard.pids().map(isAlive)).toEqual([false, false, false])
})

test('a piped line that fails is reported, the rest run, and the exit code is 1', async () => {
  const input = 'dance\nunload nobody\ncall\nserver "x\nnaming\nexit\nhelp\n'
  const { code, stdout, stderr } = await sandbox().run(['shell'], { input })
  expect({ code, stdout }).toEqual({ code: 1, stdout: 'Tools are named by dsh.\n' })
  expect(stderr).toMatch(/no command "dance".*no plugin "nobody".*Usage: call TOOL.*quote is not closed/s)
})

test('the tree shows children, and what each waits for', async () => {
  const { run, write } = sandbox()
  const child = "{ name: 'child', inject: [defineService('Clock')], apply() {} }"
  write(
    'p.mjs',
    `import { defineService } from 'plugboard'
    export default { name: 'parent', apply: (ctx) => ctx.load(${child}) }`,
  )
  const { stdout } = await run(['shell'], { input: 'load ./p.mjs\nunload parent/child\n' })
  expect(stdout).toBe('parent    active\n└─ child  waiting for Clock\nchild  unloaded\n')
})

test('reload picks up an edit to a module, and an edit to the config is applied', async () => {
  const { start, write } = sandbox()
  write('greeter.mjs', greeter('hello'))
  const shell = start(['shell', '-c', write('servers.json', { mcpServers: {} })])
  shell.child.stdin.write('load ./greeter.mjs {"to": "you"}\ncall greet\n')
  await expect.poll(() => shell.stdout).toContain('hello you')
  write('greeter.mjs', greeter('goodbye'))
  shell.child.stdin.write('reload greeter\ncall greet\n')
  await expect.poll(() => shell.stdout).toContain('goodbye you')
  write('servers.json', { mcpServers: { s: stdioServer({ tools: ['one'] }) } })
  await expect.poll(() => shell.stdout).toContain('+ mcp__s__one')
})

test.runIf(hasPty)('at a terminal, Tab completes, Ctrl-C cancels only the call, and history is kept', async () => {
  const { start, write } = sandbox()
  const heard = journal()
  const config = write('servers.json', { mcpServers: { s: stdioServer({ journal: heard.path }) } })
  const shell = start(['shell', '-c', config], { terminal: true })
  const type = async (after, keys) => {
    await expect.poll(() => shell.stdout).toMatch(after)
    shell.child.stdin.write(keys)
  }
  await type('plugboard> ', 'call mcp__s__ha')
  await type('mcp__s__ha', '\t')
  await type('mcp__s__hang', '\r')
  await expect.poll(() => heard.read('tools/call')).toHaveLength(1)
  shell.child.stdin.write('\x03')
  await type(/TOOL_CANCELLED.*plugboard> /s, '\x04')
  expect((await shell.done).code).toBe(0)
  expect(heard.read('notifications/cancelled')).toHaveLength(1)
  expect(heard.pids().map(isAlive)).toEqual([false])

  const next = start(['shell'], { terminal: true })
  await expect.poll(() => next.stdout).toContain('plugboard> ')
  next.child.stdin.write('\x1b[A')
  await expect.poll(() => next.stdout).toContain('call mcp__s__hang')
})

test.runIf(hasPty)('Ctrl-C spares a process that a plugin started', async () => {
  const { start, write } = sandbox()
  write(
    'p.mjs',
    `import { spawn } from 'node:child_process'
    export default { name: 'p', apply(ctx) {
      const child = spawn('cat')
      ctx.effect(() => () => child.kill())
      const execute = () => new Promise(() => console.log('cat is', child.pid, '.'))
      ctx.tools.register({ name: 'hang', description: '', execute })
    } }`,
  )
  const shell = start(['shell'], { terminal: true })
  await expect.poll(() => shell.stdout).toContain('plugboard> ')
  shell.child.stdin.write('load ./p.mjs\rcall hang\r')
  await expect.poll(() => shell.stdout).toMatch(/cat is \d+ \./)
  shell.child.stdin.write('\x03')
  await expect.poll(() => shell.stdout).toMatch(/TOOL_CANCELLED.*plugboard> /s)
  expect(isAlive(Number(/cat is (\d+)/.exec(shell.stdout)?.[1]))).toBe(true)
})

test('a server of the config that did not load is shown with its cause, until an edit mends it', async () => {
  const { start, write } = sandbox()
  const config = (s) => write('servers.json', { mcpServers: { s } })
  const shell = start(['shell', '-c', config(stdioServer({ exitCode: 3, stderr: 'no key' }))])
  shell.child.stdin.write('status\nplugins\nstatus s\nunload s\n')
  await expect.poll(() => shell.stderr).toContain('"s" did not load')
  await expect.poll(() => shell.stdout).toMatch(/^s {2}failed: .*\ns {2}failed: .*no key/s)
  config(stdioServer())
  await expect.poll(() => shell.stdout).toContain('s was loaded')
  shell.child.stdin.end('status\n')
  expect((await shell.done).stdout).toMatch(/\ns {2}ready {2}pid \d+\n$/)
})

test('reload tries again a plugin of the config that did not load', async () => {
  const { start, write } = sandbox()
  write(
    'p.mjs',
    `import { readFileSync } from 'node:fs'
    export default { name: 'p', apply: () => void readFileSync('key.txt') }`,
  )
  const shell = start(['shell', '-c', write('plugboard.json', { plugins: [{ use: './p.mjs' }] })])
  await expect.poll(() => shell.stderr).toContain('key.txt')
  write('key.txt', '')
  shell.child.stdin.end('reload p\nplugins\n')
  expect((await shell.done).stdout).toMatch(/p was loaded.*active/s)
})
