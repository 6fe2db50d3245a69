import { AsyncLocalStorage } from 'node:async_hooks'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Suspect } from './leak.ts'

/** What one check has seen its plugin make. */
export class Dossier {
  readonly suspects: Suspect[] = []
  /** Emitters made during the check. They go with the plugin, and their listeners with them. */
  readonly ownEmitters: WeakSet<object> = new WeakSet()
}

/** Starts to watch one sort of thing in the whole process, and returns how to stop. */
export type Watch = () => () => void

// The dossier follows the plugin's asynchronous work, so that tests running beside it are not blamed, nor it for them.
const current = new AsyncLocalStorage<Dossier | undefined>()
let running = 0
let stops: (() => void)[] = []

/** The dossier of the check that set the running code going, if any did. */
export function currentDossier(): Dossier | undefined {
  return current.getStore()
}

/** Runs `work` so that nothing it makes is put down to the plugin. */
export function offTheRecord<T>(work: () => T): T {
  return current.run(undefined, work)
}

/** Runs `work`, and returns what it made. Checks that overlap share the watches, and the last one out stops them. */
export async function surveil(watches: readonly Watch[], work: () => Promise<void>): Promise<Suspect[]> {
  if (running++ === 0) stops = watches.map((watch) => watch())
  const dossier = new Dossier()
  try {
    // Some of what it began shows only a tick later, such as the socket of `listen(port, host)`.
    await current.run(dossier, work).finally(nextTurn)
    return dossier.suspects
  } catch (thrown) {
    for (const { remains, defuse } of dossier.suspects) if (remains()) defuse?.()
    throw thrown
  } finally {
    if (--running === 0) {
      for (const stop of stops) stop()
      current.disable()
    }
  }
}

/** Replaces a method that `target` has or inherits, for all that share it. Returns how to put it back. */
export function intercept<Target extends object, Key extends keyof Target>(
  target: Target,
  key: Key,
  wrap: (original: Target[Key]) => Target[Key],
): () => void {
  let holder = target
  while (!Object.hasOwn(holder, key)) holder = Object.getPrototypeOf(holder)
  const original = holder[key]
  holder[key] = wrap(original)
  return () => {
    holder[key] = original
  }
}
