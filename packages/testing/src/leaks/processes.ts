import type { ChildProcess } from 'node:child_process'
import { Origin } from './origin.ts'
import { currentCheck, subscribed } from './tracking.ts'

/** Watches for child processes, also those that are detached or unreferenced. */
export function watchProcesses(cleanup: DisposableStack): void {
  function spawned({ process: child }: { process: ChildProcess }): void {
    currentCheck()?.resources.push({
      kind: 'process',
      origin: new Origin(spawned),
      endsSlowly: true,
      remains: () => describeProcess(child),
      release: () => child.kill('SIGKILL'),
    })
  }
  cleanup.use(subscribed('child_process', spawned))
}

function describeProcess({ pid, exitCode, signalCode, spawnfile, spawnargs }: ChildProcess): string | undefined {
  if (pid === undefined || exitCode !== null || signalCode !== null) return undefined
  // The bridge has one watchdog for all hosts, so it rightly stays while another test's server runs.
  if (spawnargs.includes('plugboard-watchdog')) return undefined
  // Without its arguments, which may hold a secret.
  return `child process ${pid} (${spawnfile})`
}
