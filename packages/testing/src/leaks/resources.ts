import { createHook } from 'node:async_hooks'
import type { ChildProcess } from 'node:child_process'
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { Origin } from './leak.ts'
import { currentDossier } from './surveillance.ts'

/** Node has no public way to ask whether a timer is pending, or how it was set. */
interface Timer extends NodeJS.Timeout {
  readonly _destroyed: boolean
  readonly _idleTimeout: number
  readonly _repeat: number | null
}

/** A closed handle has no ref. */
interface NativeHandle {
  hasRef?(): boolean | undefined
  unref?(): void
  getsockname?(address: { port?: number }): void
}

const HANDLES = new Map([
  ['TCPSERVERWRAP', 'server'],
  ['PIPESERVERWRAP', 'server on a local socket'],
  ['TCPWRAP', 'TCP connection'],
  ['UDPWRAP', 'UDP socket'],
  ['FSEVENTWRAP', 'file watcher'],
  ['STATWATCHER', 'file watcher'],
  ['WORKER', 'worker thread'],
])

/** Watches for timers, and for the handles that keep a process alive. */
export function watchResources(): () => void {
  function init(_id: number, type: string, _trigger: number, resource: object): void {
    const noun = HANDLES.get(type)
    const suspects = (noun || type === 'Timeout') && currentDossier()?.suspects
    if (!suspects) return
    const origin = new Origin(init)
    if (!noun) {
      const timer = resource as Timer
      suspects.push({ kind: 'timer', origin, remains: () => describeTimer(timer, origin), defuse: () => timer.unref() })
    } else {
      const handle = resource as NativeHandle
      suspects.push({
        kind: 'handle',
        origin,
        remains: () => describeHandle(noun, handle),
        defuse: () => handle.unref?.(),
      })
    }
  }
  const hook = createHook({ init }).enable()
  return () => hook.disable()
}

function describeTimer(timer: Timer, origin: Origin): string | undefined {
  if (timer._destroyed || origin.isNodesOwn) return undefined
  if (timer._repeat) return `interval of ${timer._repeat} ms`
  // One that holds nothing open and ends by itself, as those of `fetch` and `AbortSignal.timeout` do, is no leak.
  return timer.hasRef() ? `timeout of ${timer._idleTimeout} ms` : undefined
}

function describeHandle(noun: string, handle: NativeHandle): string | undefined {
  if (!handle.hasRef?.()) return undefined
  const address: { port?: number } = {}
  handle.getsockname?.(address)
  return address.port ? `${noun} on port ${address.port}` : noun
}

/** Watches for child processes, also those that are detached or unreferenced. */
export function watchProcesses(): () => void {
  function spawned(message: unknown): void {
    const child = (message as { process: ChildProcess }).process
    currentDossier()?.suspects.push({
      kind: 'process',
      origin: new Origin(spawned),
      remains: () => describeProcess(child),
      defuse: () => child.kill('SIGKILL'),
    })
  }
  subscribe('child_process', spawned)
  return () => unsubscribe('child_process', spawned)
}

function describeProcess({ pid, exitCode, signalCode, spawnfile, spawnargs }: ChildProcess): string | undefined {
  if (pid === undefined || exitCode !== null || signalCode !== null) return undefined
  // The bridge has one watchdog for all hosts, so it rightly stays while another test's server runs.
  if (spawnargs.includes('plugboard-watchdog')) return undefined
  // Without its arguments, which may hold a secret.
  return `child process ${pid} (${spawnfile})`
}
