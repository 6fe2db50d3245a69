import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Settings } from '../config.js'
import { environmentFor } from './environment.js'
import { processTable } from './process-table.js'
import { guard, release } from './watchdog.js'

const END_OF_INPUT_MS = 1_000
const SIGNAL_MS = 1_000
/** For a server that never came into service, and so has nothing to save. */
const HASTY_SIGNAL_MS = 300
const POLL_MS = 15

const windows = process.platform === 'win32'

/** Starts a server as the leader of a process group of its own. */
export function startTree({ command = '', args = [], env, cwd }: Settings): ChildProcess {
  // On Windows `npx` is a batch file, which only a shell can run.
  const start: typeof spawn = windows ? createRequire(import.meta.url)('cross-spawn') : spawn
  const child = start(command, args, { cwd, env: environmentFor(env), detached: !windows, windowsHide: true })
  if (child.pid !== undefined && !windows) guard(child.pid)
  return child
}

/** Ends a server and all that it started: by the end of its input if `politely`, then SIGTERM, then SIGKILL. */
export async function endTree(child: ChildProcess, politely: boolean): Promise<void> {
  const { pid } = child
  if (pid === undefined) return
  if (windows) {
    // Windows finds a tree only through a living root, so the root cannot be asked to leave first.
    if (!hasExited(child)) await new Promise((done) => execFile('taskkill', ['/pid', `${pid}`, '/t', '/f'], done))
    return exitOf(child, SIGNAL_MS)
  }
  const groups = await groupsUnder(pid)
  for (const group of groups) guard(group)
  child.stdin?.end()
  if (politely) await exitOf(child, END_OF_INPUT_MS)

  let left = groups
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    const patienceMs = politely || signal === 'SIGKILL' ? SIGNAL_MS : HASTY_SIGNAL_MS
    const deadline = performance.now() + patienceMs
    left = left.filter((group) => send(signal, group))
    await exitOf(child, patienceMs)
    for (left = await running(left); left.length > 0 && performance.now() < deadline; left = await running(left)) {
      await sleep(POLL_MS)
    }
  }
  await Promise.all(groups.map(release))
}

/** The leader's group, and those of descendants that have left it, as a browser under a server does. */
async function groupsUnder(leader: number): Promise<number[]> {
  const table = await processTable()
  const family = new Set(table.filter(({ group }) => group === leader))
  for (const { pid } of family) for (const row of table) if (row.parent === pid) family.add(row)
  // To `kill`, groups 0 and 1 would mean our own and everyone's.
  return [...new Set([leader, ...Array.from(family, ({ group }) => group)])].filter((group) => group > 1)
}

async function running(groups: number[]): Promise<number[]> {
  const reachable = groups.filter((group) => send(0, group))
  const table = reachable.length > 0 ? await processTable() : []
  return table.length > 0 ? reachable.filter((group) => table.some((row) => row.group === group)) : reachable
}

/** Whether the group was there to be signalled. */
function send(signal: NodeJS.Signals | 0, group: number): boolean {
  try {
    return process.kill(-group, signal)
  } catch {
    return false
  }
}

export function hasExited(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null
}

/** Resolves when `child` has exited, or after `ms`. */
function exitOf(child: ChildProcess, ms: number): Promise<void> {
  return new Promise((resolve) => {
    if (hasExited(child)) return resolve()
    const timer = setTimeout(resolve, ms)
    child.once('exit', () => resolve(clearTimeout(timer)))
  })
}
