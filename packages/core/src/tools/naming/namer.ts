import { type NamedTool, type NamingStrategy, nameCatalog } from '@plugboard/naming'
import type { Catalog, Source } from '../catalog.ts'

/** One namespace's tools, by raw name. */
export type Sources = ReadonlyMap<string, Source>

/** Servers and their tools. An empty set of tools stands for a server that has left. */
export type Servers = ReadonlyMap<string, Sources>

/** New names for all the tools of `servers`. Every other server's names stand. */
export interface Renaming {
  readonly servers: Servers
  readonly named: readonly NamedTool[]
  /** Those of the servers whose names hang on a tie, and so may change when anything else does. */
  readonly tied: ReadonlySet<string>
}

/** What a namer reads of its registry. */
export interface Published {
  readonly catalog: Catalog
  readonly natives: ReadonlyMap<string, unknown>
}

const NONE: Sources = new Map()

/** Names bridged tools by one strategy. Each kind has its own way to find how few servers a change can rename. */
export abstract class Namer {
  readonly strategy: NamingStrategy
  readonly published: Published
  /** Native names that a bridged tool would have had. Only these rename anything when they go. */
  readonly contested: Set<string> = new Set()
  /** As last published. */
  readonly servers: Map<string, Sources> = new Map()

  constructor(strategy: NamingStrategy, published: Published) {
    this.strategy = strategy
    this.published = published
  }

  /** What follows if `changed` is laid over `servers` and the native `names` come or go. Throws if the strategy fails. */
  abstract rename(changed: Servers, names: readonly string[]): Renaming

  /** Notes that these are the published tools of `server`. */
  settle(server: string, sources: Sources, _tied: boolean): void {
    if (sources.size > 0) this.servers.set(server, sources)
    else this.servers.delete(server)
  }

  /** Names `members` as if there were no others. `tried` hears of each name that one of their tools has or tries for. */
  protected name(members: Iterable<string>, changed: Servers, tried?: (name: string) => void): Renaming {
    const servers = new Map(
      [...members].map((server) => [server, changed.get(server) ?? this.servers.get(server) ?? NONE]),
    )
    const tools = [...servers].flatMap(([server, sources]) => Array.from(sources.keys(), (tool) => ({ server, tool })))
    const tied = new Set<string>()
    const has = (name: string): boolean => {
      tried?.(name)
      return this.published.natives.has(name) && this.contested.add(name).has(name)
    }
    return { servers, tied, named: nameCatalog(this.strategy, tools, { has }, ({ server }) => tied.add(server)) }
  }
}
