import type { NamedTool } from '@plugboard/naming'
import { namePrefix } from '@plugboard/naming/prefix'
import { sameName } from '../catalog.ts'
import { Namer, type Renaming, type Servers, type Sources } from './namer.ts'
import { PrefixIndex } from './prefix-index.ts'

/**
 * For a strategy that looks at the whole catalog. Two servers can affect each other only if one's prefix starts with the
 * other's. So `server12` reaches `server123` below it and `server1` above it, and reaches `server13` only by way of a
 * renamed tool of `server1`.
 */
export class PrefixNamer extends Namer {
  readonly #index = new PrefixIndex()

  rename(changed: Servers, names: readonly string[]): Renaming {
    const texts = [...new Set([...names, ...this.#prefixesOf(changed.keys())])]
    const below = new Set([...changed.keys(), ...texts.flatMap((text) => this.#index.below(text))])
    const above = new Set(texts.flatMap((text) => this.#index.above(text)).filter((server) => !below.has(server)))

    const near = this.name([...below, ...above], changed)
    if (near.named.every((tool) => !above.has(tool.server) || this.#stands(tool))) return near
    const beside = this.#prefixesOf(above).flatMap((prefix) => this.#index.below(prefix))
    return this.name([...below, ...beside], changed)
  }

  override settle(server: string, sources: Sources, tied: boolean): void {
    if (sources.size === 0) this.#index.delete(server)
    else if (!this.servers.has(server)) this.#index.add(server, namePrefix(this.strategy, server))
    super.settle(server, sources, tied)
  }

  #prefixesOf(servers: Iterable<string>): string[] {
    return Array.from(servers, (server) => namePrefix(this.strategy, server))
  }

  /** Whether a tool has that name in the published catalog. */
  #stands(tool: NamedTool): boolean {
    const entry = this.published.catalog.find(tool)
    return entry !== undefined && sameName(entry.info, tool)
  }
}
