/** Servers by the text that all their names start with. A look-up costs what it finds, however many there are. */
export class PrefixIndex {
  readonly #prefixes = new Map<string, string>()
  /** Under each prefix, the servers that have exactly it. */
  readonly #exact = new Map<string, Set<string>>()
  /** Under each start of a prefix, the servers that have it. */
  readonly #starting = new Map<string, Set<string>>()

  add(server: string, prefix: string): void {
    this.#prefixes.set(server, prefix)
    file(this.#exact, prefix, server)
    for (const start of startsOf(prefix)) file(this.#starting, start, server)
  }

  delete(server: string): void {
    const prefix = this.#prefixes.get(server)
    if (prefix === undefined) return
    this.#prefixes.delete(server)
    unfile(this.#exact, prefix, server)
    for (const start of startsOf(prefix)) unfile(this.#starting, start, server)
  }

  /** The servers whose prefix starts with `text`. */
  below(text: string): string[] {
    return [...(this.#starting.get(text) ?? [])]
  }

  /** The servers whose prefix `text` starts with. */
  above(text: string): string[] {
    return startsOf(text).flatMap((start) => [...(this.#exact.get(start) ?? [])])
  }
}

/** From the empty text to the whole. */
function startsOf(text: string): string[] {
  return Array.from({ length: text.length + 1 }, (_, length) => text.slice(0, length))
}

function file(shelves: Map<string, Set<string>>, key: string, server: string): void {
  shelves.getOrInsertComputed(key, () => new Set()).add(server)
}

function unfile(shelves: Map<string, Set<string>>, key: string, server: string): void {
  const shelf = shelves.get(key)
  if (shelf?.delete(server) && shelf.size === 0) shelves.delete(key)
}
