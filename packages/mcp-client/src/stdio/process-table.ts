import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { promisify } from 'node:util'

/** A running process. */
export interface Row {
  readonly pid: number
  readonly parent: number
  readonly group: number
}

let reading: Promise<Row[]> | undefined

/**
 * The processes of this machine, or none if they cannot be listed. Zombies are left out: in a container with no init,
 * they stay for ever. Servers that are stopped together share one reading.
 */
export function processTable(): Promise<Row[]> {
  reading ??= setImmediate()
    .then(() => {
      reading = undefined
      return process.platform === 'linux' ? fromProc() : fromPs()
    })
    .then((lines) => lines.flatMap(rowOf))
    .catch(() => [])
  return reading
}

function rowOf(line: string): Row[] {
  const [pid, state, parent, group] = line.trim().split(/\s+/, 4)
  return !group || state?.startsWith('Z') ? [] : [{ pid: Number(pid), parent: Number(parent), group: Number(group) }]
}

function fromProc(): string[] {
  // A sandbox may show another namespace's /proc, whose numbers are not the ones that we signal.
  if (readlinkSync('/proc/self') !== String(process.pid)) return []
  return readdirSync('/proc').map((entry) => {
    try {
      return /^\d/.test(entry) ? readFileSync(`/proc/${entry}/stat`, 'utf8').replace(/\(.*\)/s, '') : ''
    } catch {
      return '' // It has just exited.
    }
  })
}

async function fromPs(): Promise<string[]> {
  const columns = ['pid', 'stat', 'ppid', 'pgid'].flatMap((column) => ['-o', `${column}=`])
  return (await promisify(execFile)('ps', ['-A', ...columns], { timeout: 1_000 })).stdout.split('\n')
}
