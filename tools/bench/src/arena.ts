import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { root, strangersEnv } from '@plugboard/packaging/workspace'

/** Where the peers, Node 22 and the packed Plugboard are installed, apart from the workspace. */
export const arena: string = join(root, 'tools/bench/.arena')

/** The one Node that every contender runs on. */
export const node: string = join(arena, 'node_modules/node/bin/node')

/** Installs the peers, and Plugboard as it is built now. */
export function install(): void {
  mkdirSync(arena, { recursive: true })
  cpSync(join(root, 'tools/bench/arena'), arena, { recursive: true })
  rmSync(join(arena, 'node_modules/plugboard'), { recursive: true, force: true })
  const npm = (...args: string[]): string =>
    execFileSync('npm', [...args, '--loglevel=error'], { cwd: arena, env: strangersEnv(), encoding: 'utf8' })
  const tarball = npm('pack', '--ignore-scripts', root).trim().split('\n').at(-1)
  npm('install', '--prefer-offline', '--no-package-lock', `./${tarball}`)
}

/** Runs a script of the arena and gives the number that it prints, or the reason that it gave none. */
export function measure(args: string[], { pinned }: { pinned?: boolean } = {}): number | Error {
  const home = join(arena, 'home')
  const [command = node, ...prefix] = pinned && process.platform === 'linux' ? ['taskset', '-c', '0', node] : []
  const { status, stdout, stderr } = spawnSync(command, [...prefix, '--expose-gc', ...args], {
    cwd: arena,
    env: { PATH: process.env.PATH, HOME: home },
    encoding: 'utf8',
    timeout: 120_000,
  })
  return status === 0 && stdout ? Number(stdout) : new Error(/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.slice(-300))
}
