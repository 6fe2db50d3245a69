import type { Undo } from '../plugins/effects.ts'
import type { Instance } from '../plugins/instance.ts'
import type { Catalog } from './catalog.ts'
import { unloadedTool } from './dispatcher.ts'
import { errorResult, type ToolResult } from './result.ts'
import type { Binding, CallOptions, ToolId, ToolInfo } from './types.ts'

/** A catalog that no later change touches. Its entries lead to the very instances that it showed. */
export class CatalogBinding implements Binding {
  readonly owner: Instance
  readonly released: Promise<void>
  readonly #catalog: Catalog
  readonly #release: Undo

  constructor(owner: Instance) {
    this.owner = owner
    const { calls, tools } = owner.kernel
    const { promise, resolve: announce } = Promise.withResolvers<void>()
    this.released = promise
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
