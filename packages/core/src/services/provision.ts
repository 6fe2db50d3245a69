import type { Instance } from '../plugins/instance.ts'
import { PerConsumer } from './service.ts'

/** One provider's offer of one service. */
export class Provision {
  readonly owner: Instance
  /** The instances that inject it, and so must be undone before its owner. */
  readonly dependants: Set<Instance> = new Set()
  readonly #views = new WeakMap<Instance, unknown>()
  readonly #make: () => unknown
  #made: { readonly value: unknown } | undefined

  /** `make` is called on first use. */
  constructor(owner: Instance, make: () => unknown) {
    this.owner = owner
    this.#make = make
  }

  valueFor(consumer: Instance): unknown {
    this.#made ??= { value: this.#make() }
    const { value } = this.#made
    if (!(value instanceof PerConsumer)) return value
    return this.#views.getOrInsertComputed(consumer, () => value.viewFor(consumer.context))
  }
}
