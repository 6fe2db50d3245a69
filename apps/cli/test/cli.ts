import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { afterwards, tempDir, writeInto } from '@plugboard/fixtures'

/** The built command: `npm run build` makes it, and `npm test` does that first. */
export const bin = join(import.meta.dirname, '../../../dist/lib/plugboard.js')

interface RunOptions {
  env?: Record<string, string>
  /** Written to stdin, which is then closed. `run` closes it anyway. */
  input?: string | Buffer
  /** Runs it on a pseudo-terminal, through util-linux's `script`. All output then arrives as `stdout`. */
  terminal?: boolean
}

/** Whether `terminal: true` works here. */
export const hasPty = process.platform === 'linux'

/** A user with an empty home folder, in an empty project folder. */
export function sandbox() {
  const home = tempDir()
  const cwd = tempDir()
  const env = {
    PATH: process.env.PATH ?? '',
    HOME: home,
    USERPROFILE: home,
    XDG_CONFIG_HOME: join(home, 'config'),
    XDG_CACHE_HOME: join(home, 'cache'),
    XDG_STATE_HOME: join(home, 'state'),
    TERM: 'xterm',
    NO_COLOR: '1',
  }

  const write = (name: string, content: unknown) => writeInto(cwd, name, content)

  /** Starts the command. `stdout` and `stderr` grow as it runs, and it is stopped when the test ends. */
  function start(args: string[], options: RunOptions = {}) {
    const words = [process.execPath, bin, ...args]
    const quoted = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
    const [program, ...rest] = options.terminal ? ['script', '-qefc', `exec ${quoted}`, '/dev/null'] : words
    const child = spawn(program, rest, { cwd, env: { ...env, ...options.env } })
    const output = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
    child.stdin.on('error', () => {})
    if (options.input !== undefined) child.stdin.end(options.input)
    const done = once(child, 'close').then(([code]) => ({ code, stdout: output.stdout, stderr: output.stderr }))
    afterwards(async () => {
      child.kill()
      await done
    })
    return Object.assign(output, { child, done })
  }

  /** Runs the command to its end. */
  const run = (args: string[], options: RunOptions = {}) => start(args, { input: '', ...options }).done

  return { home, cwd, env, write, start, run }
}
