import type { Instance } from '../plugins/instance.ts'

/** A guard or a middleware, and whose it is. */
export interface Hook<Run> {
  readonly owner: Instance
  readonly run: Run
  /** Its place in the plugin tree, from the host down. */
  readonly path: readonly number[]
}

/** The guards, or the middleware, that are in force. They run in the order of the plugin tree, which reloads keep. */
export class Hooks<Run> {
  /** Those in force, and those of a reload that has yet to swap. */
  readonly #added = new Set<Hook<Run>>()
  readonly #shown = new Set<Hook<Run>>()
  #ordered: readonly Hook<Run>[] | undefined

  /** The same array until something changes. */
  get list(): readonly Hook<Run>[] {
    this.#ordered ??= [...this.#shown].sort(inTreeOrder)
    return this.#ordered
  }

  /** Whether `instance` or a descendant has added one. */
  anyWithin(instance: Instance): boolean {
    return this.#added.values().some(({ owner }) => owner.isWithin(instance))
  }

  add(owner: Instance, run: Run): () => void {
    const above = owner.lineage().flatMap(({ slot }) => slot?.position ?? [])
    const hook = { owner, run, path: [...above.reverse(), owner.nextPosition()] }
    const show = (): (() => void) => {
      this.#shown.add(hook)
      this.#ordered = undefined
      return () => {
        this.#shown.delete(hook)
        this.#ordered = undefined
      }
    }
    if (owner.open) this.#added.add(hook)
    return owner.expose({ show, release: () => this.#added.delete(hook), outlastsPause: true })
  }
}

function inTreeOrder(a: Hook<unknown>, b: Hook<unknown>): number {
  const fork = a.path.findIndex((position, depth) => position !== b.path[depth])
  return (a.path[fork] ?? 0) - (b.path[fork] ?? 0)
}
