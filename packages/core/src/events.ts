import { messageOf } from '@plugboard/naming'
import { EventEmitter } from 'eventemitter3'
import type { Instance } from './plugins/instance.js'
import type { Handle, PluginState } from './plugins/plugin.js'
import type { ToolsChange } from './tools/types.js'

/** Every event and its payload. Add yours with `declare module 'plugboard' { interface Events { ... } }`. */
export interface Events {
  /** A new catalog has been published. */
  'tools/changed': ToolsChange
  /** A plugin has entered a state, or has been reloaded and is `active` again. */
  'plugin/state': { readonly handle: Handle; readonly state: PluginState }
}

type Listener = (payload: never) => unknown

/** One host's events. A listener's failure is its owner's problem alone. */
export class EventBus {
  readonly #emitter = new EventEmitter()

  on(owner: Instance, event: string, listener: Listener): () => void {
    const report = (thrown: unknown): void => owner.log.error(`A listener of "${event}" threw: ${messageOf(thrown)}`)
    let listening = true
    const deliver = (payload: never): void => {
      // An emit under way still holds the listeners that it began with.
      if (!listening) return
      try {
        const outcome = listener(payload)
        if (outcome instanceof Promise) outcome.catch(report)
      } catch (thrown) {
        report(thrown)
      }
    }
    this.#emitter.on(event, deliver as (payload: unknown) => void)
    return () => {
      listening = false
      this.#emitter.off(event, deliver as (payload: unknown) => void)
    }
  }

  emit<Name extends keyof Events>(event: Name, payload: Events[Name]): void {
    this.#emitter.emit(event, payload)
  }
}
