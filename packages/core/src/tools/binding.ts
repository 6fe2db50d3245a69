import type { Undo } from '../plugins/effects.js'
import type { Instance } from '../plugins/instance.js'
import type { Catalog } from './catalog.js'
import { unloadedTool } from './dispatcher.js'
import { errorResult, type ToolResult } from './result.js'
import type { Binding, CallOptions, ToolId, ToolInfo } from './types.js'

/** A catalog that no later change touches. Its entries lead to the very instances that it showed. */
export class CatalogBinding implements Binding {
  readonly released: Promise<void>
  readonly #catalog: Catalog
  readonly #release: Undo

  constructor(readonly owner: Instance) {
    const { calls, tools } = owner.kernel
    let announce: () => void
    this.released = new Promise((resolve) => {
      announce = resolve
    })
    this.#catalog = tools.freeze()
    calls.bindings.add(this)
    this.#release = owner.own(() => {
      calls.bindings.delete(this)
      announce()
    })
  }

  /** The owner of each of its tools. */
  *shown(): Iterable<Instance> {
    for (const { source } of this.#catalog.entries()) yield source.owner
  }

  list(): ToolInfo[] {
    return this.#catalog.list()
  }

  call(target: string | ToolId, args?: object, options?: CallOptions): Promise<ToolResult> {
    const { calls } = this.owner.kernel
    const entry = this.#catalog.find(target)
    if (entry?.source.owner.stopping) return Promise.resolve(unloadedTool(entry))
    if (calls.bindings.has(this)) return calls.call(this.owner, this.#catalog, target, args, options)
    return Promise.resolve(
      errorResult('BINDING_RELEASED', 'This binding has been released. Take a new one with bind().'),
    )
  }

  release(): void {
    this.#release()
  }

  [Symbol.dispose](): void {
    this.release()
  }
}
