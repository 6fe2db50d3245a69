import { type NamedTool, type NamingStrategy, nameCatalog, namePrefix, type RawTool } from '@plugboard/naming'
import type { Source } from './catalog.js'
import { PrefixIndex } from './prefix-index.js'

/** One namespace's tools, by raw name. */
export type Sources = ReadonlyMap<string, Source>

/** Servers and their tools. An empty set of tools stands for a server that has left. */
export type Servers = ReadonlyMap<string, Sources>

/** New names for all the tools of `servers`. Every other server's names stand. */
export interface Renaming {
  readonly servers: Servers
  readonly named: readonly NamedTool[]
}

const NONE: Sources = new Map()

/** Names bridged tools by one strategy, and works out how few servers a change can rename. */
export class Namer {
  /** Native names that a bridged tool would have had. Only these rename anything when they go. */
  readonly contested: Set<string> = new Set()
  /** As last published. */
  readonly servers: Map<string, Sources> = new Map()
  readonly #index = new PrefixIndex()
  readonly #prefixes = new WeakMap<Sources, string>()

  /** `stands` says whether a tool has that name in the published catalog. */
  constructor(
    readonly strategy: NamingStrategy,
    readonly natives: ReadonlyMap<string, unknown>,
    readonly stands: (tool: NamedTool) => boolean,
  ) {}

  /**
   * What follows if `changed` is laid over `servers` and the native `names` come or go. Throws if the strategy fails.
   *
   * Two servers can affect each other only if one's prefix starts with the other's. So `server12` reaches `server123`
   * below it and `server1` above it, and reaches `server13` only by way of a renamed tool of `server1`.
   */
  rename(changed: Servers, names: readonly string[] = []): Renaming {
    const touched = [...changed].flatMap(([server, sources]) => [
      ...(sources.size > 0 ? [this.#prefixOf(server, sources)] : []),
      ...this.#standingPrefixes([server]),
    ])
    const texts = [...new Set([...names, ...touched])]
    const below = new Set([...changed.keys(), ...texts.flatMap((text) => this.#index.below(text))])
    const above = new Set(texts.flatMap((text) => this.#index.above(text)).filter((server) => !below.has(server)))

    const near = this.#name([...below, ...above], changed)
    if (near.named.every((tool) => !above.has(tool.server) || this.stands(tool))) return near
    const beside = this.#standingPrefixes(above).flatMap((prefix) => this.#index.below(prefix))
    return this.#name([...below, ...beside], changed)
  }

  /** Notes that these are the published tools of `server`. */
  settle(server: string, sources: Sources): void {
    if (this.servers.get(server) === sources) return
    this.#index.delete(server)
    if (sources.size === 0) return void this.servers.delete(server)
    this.servers.set(server, sources)
    // Only a strategy that has just failed leaves no prefix, and the empty one is true of any name.
    this.#index.add(server, this.#prefixes.get(sources) ?? '')
  }

  #name(members: readonly string[], changed: Servers): Renaming {
    const servers = new Map(members.map((server) => [server, changed.get(server) ?? this.servers.get(server) ?? NONE]))
    const tools = [...servers].flatMap(([server, sources]) => rawTools(server, sources))
    const has = (name: string): boolean => this.natives.has(name) && this.contested.add(name).has(name)
    return { servers, named: nameCatalog(this.strategy, tools, { has }) }
  }

  #standingPrefixes(servers: Iterable<string>): string[] {
    return [...servers].flatMap((server) => this.#index.prefixOf(server) ?? [])
  }

  #prefixOf(server: string, sources: Sources): string {
    const prefix = this.#prefixes.get(sources) ?? namePrefix(this.strategy, rawTools(server, sources))
    this.#prefixes.set(sources, prefix)
    return prefix
  }
}

function rawTools(server: string, sources: Sources): RawTool[] {
  return Array.from(sources.keys(), (tool) => ({ server, tool }))
}
