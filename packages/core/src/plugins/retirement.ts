import type { Instance } from './instance.js'

/**
 * Undoes a replaced instance when the last call or binding lets go of it, or of anything that relies on it.
 * Returns the undoing if nothing holds it now, so that `reload` can wait for that.
 */
export function retireOnceUnheld(old: Instance): Promise<void> | undefined {
  const { calls, services } = old.kernel
  // A dependant that arrived during the reload has no successor waiting. It restarts the ordinary way.
  for (const instance of services.reliantOn(old)) if (instance.open) instance.slot?.evict(instance)

  const holds = old.stopping ? [] : calls.holdsOn(services.reliantOn(old))
  if (holds.length === 0) return old.stop()
  Promise.all(holds).then(() => retireOnceUnheld(old))
  return undefined
}
