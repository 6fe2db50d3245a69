import type { ApplyReport } from '@plugboard/config'
import type { Handle, Host } from '@plugboard/core'
import { PlugboardError } from '@plugboard/naming'

/**
 * Throws unless every plugin module of the config is running. Any of them may be a guard, and one that never started
 * cannot fail closed by itself.
 */
export async function requirePlugins(host: Host, { entries }: ApplyReport): Promise<void> {
  // Only to let plugins start whose services have just arrived: a failed server is no reason to stop.
  await host.ready().catch(() => {})
  for (const { kind, id, error, handle } of entries) {
    const cause = kind === 'plugin' && (error?.message ?? (handle && stallOf(handle)))
    if (!cause) continue
    const message = `No tool is called without plugin "${id}", which may be a guard. Fix or disable it. ${cause}`
    throw new PlugboardError('NOT_READY', message)
  }
}

function stallOf({ id, state, error, waitingFor, children }: Handle): string | undefined {
  if (state === 'waiting') return `"${id}" is waiting for ${waitingFor.join(', ')}.`
  return state === 'failed' ? error?.message : children.map(stallOf).find(Boolean)
}
