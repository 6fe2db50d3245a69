import { execFile } from 'node:child_process'
import { mkdtempDisposableSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { writeInto } from '@plugboard/fixtures'
import { strangersEnv } from '@plugboard/fixtures/apart'
import { manifestOf, root } from '@plugboard/packaging/workspace'

export const pnpm = ['npx', '--yes', manifestOf(root).packageManager]

/** A user's project, which is empty but for its manifest. */
export function userProject() {
  const { path: folder, remove } = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'plugboard-user-'))
  const write = (name, content) => writeInto(folder, name, content)

  /** Runs a command with no input, and gives what it printed. It must exit with 0. */
  async function run([command, ...args], env = {}) {
    const own = { XDG_STATE_HOME: join(folder, '.state'), XDG_CONFIG_HOME: join(folder, '.config') }
    const running = promisify(execFile)(command, args, { cwd: folder, env: { ...strangersEnv(), ...own, ...env } })
    running.child.stdin.end()
    return running.catch(({ message, stdout }) => Promise.reject(new Error(message + stdout)))
  }

  write('package.json', { private: true, type: 'module' })
  return { folder, write, run, [Symbol.dispose]: remove }
}

/** A model that reads README.md with the filesystem server, and answers with what the call gave. */
export function readsReadme({ tools, last }) {
  const name = 'mcp__files__read_text_file'
  const calls = [{ name, args: { path: 'README.md' } }]
  return last.role !== 'tool' && tools.some((tool) => tool.name === name) ? { calls } : last.text
}
