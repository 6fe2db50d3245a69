import type { Instance } from './instance.ts'

/** Names that only one plugin can hold. During a reload, an instance shares them with the one that it replaces. */
export class Claims<Key, Claim extends { readonly owner: Instance }> {
  readonly taken: (key: Key, holder: Instance) => Error
  readonly #claims = new Map<Key, readonly Claim[]>()

  constructor(taken: (key: Key, holder: Instance) => Error) {
    this.taken = taken
  }

  of(key: Key): readonly Claim[] {
    return this.#claims.get(key) ?? []
  }

  /** Claims `key`, or throws. Returns how to give it up. An instance on its way out is given nothing. */
  add(key: Key, claim: Claim): () => void {
    if (!claim.owner.open) return () => {}
    const rival = this.of(key).find(({ owner }) => !claim.owner.succeeds(owner))
    if (rival) throw this.taken(key, rival.owner)
    this.#claims.set(key, [...this.of(key), claim])
    return () => {
      const rest = this.of(key).filter((other) => other !== claim)
      if (rest.length > 0) this.#claims.set(key, rest)
      else this.#claims.delete(key)
    }
  }
}
