import { type NamedTool, type NamingStrategy, nameCatalog, namePrefix, type RawTool } from '@plugboard/naming'
import type { Source } from './catalog.js'

/** One namespace's tools, by raw name. */
export type Sources = ReadonlyMap<string, Source>

/** Servers and their tools. An empty set of tools stands for a server that has left. */
export type Servers = ReadonlyMap<string, Sources>

/** New names for all the tools of `servers`. Every other server's names stand. */
export interface Renaming {
  readonly servers: Servers
  readonly named: readonly NamedTool[]
}

/** Names bridged tools by one strategy, and works out how few servers a change can rename. */
export class Namer {
  /** Native names that a bridged tool would have had. Only these rename anything when they go. */
  readonly contested: Set<string> = new Set()
  readonly #prefixes = new WeakMap<Sources, string>()

  constructor(
    readonly strategy: NamingStrategy,
    readonly natives: ReadonlyMap<string, unknown>,
  ) {}

  /** What follows if `changed` is laid over `standing` and the native `names` come or go. Throws if the strategy fails. */
  rename(standing: Servers, changed: Servers, names: readonly string[] = []): Renaming {
    const touched = [...names]
    for (const [server, sources] of changed) {
      for (const each of [sources, standing.get(server)]) if (each?.size) touched.push(this.#prefixOf(server, each))
    }
    const others = [...standing].filter(([server]) => !changed.has(server))
    const prefixes = others.map(([server, sources]) => this.#prefixOf(server, sources))
    // A server with a shorter prefix passes the effect on to all that start with it.
    const roots = [...touched, ...prefixes.filter((prefix) => touched.some((text) => text.startsWith(prefix)))]
    const near = others.filter((_, index) => roots.some((root) => prefixes[index]?.startsWith(root)))

    const servers = new Map([...near, ...changed])
    const tools = [...servers].flatMap(([server, sources]) => rawTools(server, sources))
    const has = (name: string): boolean => this.natives.has(name) && this.contested.add(name).has(name)
    return { servers, named: nameCatalog(this.strategy, tools, { has }) }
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
