import { type Context, type Handle, PlugboardError } from '@plugboard/core'
import type { PluginAction, PluginNode } from './protocol.js'

type Root = Pick<Context, 'plugins'>

/** The host's plugins as the page sees them, and the three things that it may do to one. None of those takes a config. */
export class PluginTree {
  readonly #root: Root
  readonly #isSelf: (handle: Handle) => boolean
  readonly #keys = new WeakMap<Handle, number>()
  #nextKey = 1
  /** By parent, what the page has unloaded and so may load again. What others unload is gone for good. */
  readonly #shelved = new WeakMap<Handle | Root, Set<Handle>>()

  constructor(ctx: Context, root: Root, isSelf: (handle: Handle) => boolean) {
    this.#root = root
    this.#isSelf = isSelf
    // A parent that restarts decides afresh what its children are.
    ctx.on('plugin/state', ({ handle }) => this.#shelved.delete(handle))
  }

  list(): PluginNode[] {
    return this.#childrenOf(this.#root).map((handle) => this.#describe(handle))
  }

  async act(key: number, action: PluginAction): Promise<void> {
    const found = this.#find(key, this.#root)
    if (!found) throw new PlugboardError('PLUGIN_UNLOADED', 'That plugin has left the host. Choose one from the tree.')
    const { handle, parent } = found
    if (!this.#actionsOn(handle).includes(action)) {
      const cause = this.#holdsSelf(handle) ? 'it serves this page' : `it is ${handle.state}`
      throw new PlugboardError('INVALID_USAGE', `The page cannot do that to "${handle.id}", because ${cause}.`)
    }
    if (action === 'reload') return handle.reload()
    if (action === 'loadAgain') {
      await handle.loadAgain()
      return
    }
    this.#shelved.set(parent, (this.#shelved.get(parent) ?? new Set<Handle>()).add(handle))
    await handle.unload()
  }

  #childrenOf(parent: Handle | Root): Handle[] {
    const children = new Map(('children' in parent ? parent.children : parent.plugins).map((one) => [one.id, one]))
    const shelved = this.#shelved.get(parent)
    for (const handle of shelved ?? []) {
      const successor = children.get(handle.id)
      if (!successor) children.set(handle.id, handle)
      else if (successor !== handle) {
        // The successor takes its row. It stays on the shelf until then, as a load that fails leaves no handle.
        this.#keys.set(successor, this.#keyOf(handle))
        if (successor.state === 'active' || successor.state === 'waiting') shelved?.delete(handle)
      }
    }
    const keyed = Array.from(children.values(), (handle) => ({ handle, key: this.#keyOf(handle) }))
    return keyed.sort((a, b) => a.key - b.key).map(({ handle }) => handle)
  }

  #keyOf(handle: Handle): number {
    const key = this.#keys.get(handle) ?? this.#nextKey++
    this.#keys.set(handle, key)
    return key
  }

  #find(key: number, parent: Handle | Root): { handle: Handle; parent: Handle | Root } | undefined {
    for (const handle of this.#childrenOf(parent)) {
      const found = this.#keyOf(handle) === key ? { handle, parent } : this.#find(key, handle)
      if (found) return found
    }
    return undefined
  }

  #describe(handle: Handle): PluginNode {
    const { id, name, state, error, waitingFor } = handle
    const children = this.#childrenOf(handle).map((child) => this.#describe(child))
    const actions = this.#actionsOn(handle)
    return { key: this.#keyOf(handle), id, name, state, error: error?.message, waitingFor, actions, children }
  }

  #actionsOn(handle: Handle): PluginAction[] {
    if (this.#holdsSelf(handle) || handle.state === 'unloading') return []
    if (handle.state === 'unloaded') return ['loadAgain']
    return handle.state === 'loading' ? ['unload'] : ['reload', 'unload']
  }

  #holdsSelf(handle: Handle): boolean {
    return this.#isSelf(handle) || handle.children.some((child) => this.#holdsSelf(child))
  }
}
