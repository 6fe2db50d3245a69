import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { readConfig, reviewConfig, revokeTrust } from '../src/index.ts'
import { project } from './project.ts'

const running = (command) => ({ mcpServers: { a: { command } } })
const untrusted = { code: 'CONFIG_UNTRUSTED', message: expect.stringContaining('plugboard trust') }

test('a file that was only found reads no variable until it is trusted', async () => {
  const { folder, path } = project({ '.mcp.json': running('${TOOL}') })
  const read = vi.fn(() => 'x')
  const env = Object.defineProperty({}, 'TOOL', { get: read })
  await expect(readConfig({ folder }, { env })).rejects.toMatchObject(untrusted)
  const ask = { ask: async () => ({ action: 'decline' }) }
  await expect(readConfig({ folder }, { env, ask })).rejects.toMatchObject(untrusted)
  expect(read).not.toHaveBeenCalled()

  await (await reviewConfig(path('.mcp.json'))).trust()
  expect((await readConfig({ folder }, { env })).servers).toMatchObject([{ command: 'x' }])
  expect(readdirSync(folder)).toEqual(['.mcp.json'])
  await revokeTrust(path('.mcp.json'))
  await expect(readConfig({ folder }, { env })).rejects.toMatchObject(untrusted)
})

test('a review shows all that would run, be imported and be read, as plain text, and does none of it', async () => {
  const { folder, path } = project({
    'plugboard.json': {
      mcpServers: {
        a: {
          command: 'x',
          args: ['two words', '\u001b[2J\n', '${NO:-d}'],
          env: { K: 'hunter2', NODE_OPTIONS: '-r ./x.js' },
          envFile: '.env',
        },
        b: { url: 'https://example.com/${HOME}', headers: { H: '${input:key}' } },
        off: { command: 'never', disabled: true },
      },
      plugins: [{ use: './p.js' }],
      naming: './n.js',
      rules: { allow: ['a'] },
    },
    'p.js': `import { writeFileSync } from 'node:fs'; writeFileSync(new URL('ran', import.meta.url), '')`,
  })
  expect((await reviewConfig(path())).actions).toEqual([
    `server a runs x "two words" "\\u001b[2J\\n" \${NO:-d} (in ${folder})`,
    'server a sets the variables K, NODE_OPTIONS',
    'server a can run other code by way of NODE_OPTIONS: read that in the file',
    'server a reads the variable NO',
    `server a reads the file ${path('.env')}`,
    'server b connects to https://example.com/${HOME}',
    'server b sends the headers H',
    'server b reads the variable HOME',
    'server b asks you for key',
    'plugin p imports ./p.js',
    'naming imports ./n.js',
    'a rule allows a without asking',
  ])
  expect(existsSync(path('ran'))).toBe(false)
})

test('what is used and remembered is what was shown, even if the file changes during the question', async () => {
  const { folder, path, write } = project({ 'plugboard.json': running('shown') })
  const ask = async ({ message }) => {
    expect(message).toContain('runs shown')
    write('plugboard.json', running('swapped'))
    return { action: 'accept' }
  }
  expect((await readConfig({ folder }, { ask: { ask } })).servers).toMatchObject([{ command: 'shown' }])
  expect((await reviewConfig(path())).status).toBe('changed')
  await expect(readConfig({ folder })).rejects.toThrow('has changed since you trusted it')
})

test('consent does not pass to a copy of the file, or to a link to it', async () => {
  const { path } = project({ 'a/plugboard.json': running('x'), 'b/plugboard.json': running('x') })
  await (await reviewConfig(path('a/plugboard.json'))).trust()
  symlinkSync(path('a/plugboard.json'), path())
  for (const folder of [path('b'), path('.')]) await expect(readConfig({ folder })).rejects.toMatchObject(untrusted)
})

test('a folder with no config gives an empty one', async () => {
  const { folder, path } = project()
  expect(await readConfig({ folder })).toMatchObject({ files: [], servers: [], ownFile: path() })
})
