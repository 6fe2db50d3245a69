import { Namer, type Renaming, type Servers, type Sources } from './namer.ts'

/** For an `independent` strategy, under which a tool's name changes only when it clashes with another. */
export class ClashNamer extends Namer {
  readonly #tied = new Set<string>()

  /** Starts from the servers that changed or are tied, and draws in whoever holds a name that they try for. */
  rename(changed: Servers, names: readonly string[]): Renaming {
    const members = new Set([...changed.keys(), ...this.#tied])
    const drawIn = (name: string): void => {
      const holder = this.published.catalog.find(name)?.info.server
      if (holder !== undefined) members.add(holder)
    }
    names.forEach(drawIn)
    for (;;) {
      const renaming = this.name(members, changed, drawIn)
      // Pairs are kept unique too, and the catalog cannot be asked who holds one.
      const paired = renaming.named.some(({ localName }) => localName !== undefined)
      if (paired) for (const server of this.servers.keys()) members.add(server)
      if (members.size === renaming.servers.size) return renaming
    }
  }

  override settle(server: string, sources: Sources, tied: boolean): void {
    super.settle(server, sources, tied)
    if (tied) this.#tied.add(server)
    else this.#tied.delete(server)
  }
}
