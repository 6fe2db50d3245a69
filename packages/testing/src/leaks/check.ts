import { setTimeout as sleep } from 'node:timers/promises'
import { type Context, type Handle, type LoadArguments, PlugboardError, type Plugin } from '@plugboard/core'
import { requireHost } from '../host.ts'
import type { Leak, Suspect } from './leak.ts'
import { watchListeners } from './listeners.ts'
import { excuseDefaultServices, takeStock, watchHostListeners } from './registrations.ts'
import { watchProcesses, watchResources } from './resources.ts'
import { surveil } from './surveillance.ts'

/** The options of `checkLeaks` and `findLeaks`. */
export interface LeakOptions<Input = unknown> {
  /** Runs between the load and the unload. Call the plugin's tools here, since many leaks begin with a call. */
  use?(plugin: Handle<Input>): unknown
}

const WATCHES = [excuseDefaultServices, watchHostListeners, watchListeners, watchResources, watchProcesses]
/** How long a process or handle that has been told to end gets to do so. */
const GRACE_MS = 1_000
const POLL_MS = 10

/** Loads a plugin into `host`, unloads it, and throws `CHECK_FAILED` naming whatever it left behind. */
export async function checkLeaks<Input, Config>(
  host: Context,
  plugin: Plugin<Input, Config>,
  ...rest: LoadArguments<Input, Config, [options?: LeakOptions<Input>]>
): Promise<void> {
  const leaks = await findLeaks(host, plugin, ...rest)
  if (leaks.length === 0) return
  const lines = leaks.map(({ what, where }) => `- ${what}${where ? `, from ${where}` : ''}`)
  const remedy = "Register on the plugin's own ctx, and start all else in ctx.effect, returning its undo."
  throw new PlugboardError('CHECK_FAILED', [`Plugin "${plugin.name}" left behind:`, ...lines, remedy].join('\n'))
}

/** `checkLeaks` as a list. So that the runner can exit, leaked processes are killed, and timers and handles unreferenced. */
export async function findLeaks<Input, Config>(
  host: Context,
  plugin: Plugin<Input, Config>,
  ...[config, options]: LoadArguments<Input, Config, [options?: LeakOptions<Input>]>
): Promise<Leak[]> {
  requireHost(host, 'a leak check')
  const additions = takeStock(host)
  const suspects = await surveil(WATCHES, async () => {
    const handle = await host.load<unknown, Config>(plugin, config)
    try {
      if (handle.state === 'waiting') throw neverRan(handle)
      await options?.use?.(handle as Handle<Input>)
    } finally {
      await handle.unload()
    }
  })

  // A timer is judged now: to wait would let a short one fire, after its plugin has gone, and escape.
  const slow = suspects.filter(({ kind }) => kind === 'process' || kind === 'handle')
  const leaks = [
    ...additions(),
    ...suspects.filter(({ kind }) => kind === 'listener' || kind === 'timer').flatMap(convict),
  ]
  const deadline = performance.now() + GRACE_MS
  while (slow.some((suspect) => suspect.remains()) && performance.now() < deadline) await sleep(POLL_MS)
  return [...leaks, ...slow.flatMap(convict)]
}

function convict({ kind, origin, remains, defuse }: Suspect): Leak[] {
  const what = remains()
  if (what === undefined) return []
  defuse?.()
  return [{ kind, what, where: origin.place }]
}

function neverRan({ id, waitingFor }: Handle): PlugboardError {
  const cause = `it is waiting for ${waitingFor.join(', ')}, and so never ran`
  return new PlugboardError(
    'CHECK_FAILED',
    `Plugin "${id}" cannot be checked: ${cause}. Provide that on the host first.`,
  )
}
