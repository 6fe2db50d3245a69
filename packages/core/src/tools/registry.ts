import { messageOf, type NamedTool, type NamingStrategy, nameCatalog, PlugboardError } from '@plugboard/naming'
import type { Logger } from '../log.js'
import { Claims } from '../plugins/claims.js'
import type { Instance } from '../plugins/instance.js'
import { Catalog, type Entry, entryOf, type Source, sameName } from './catalog.js'
import { changeOf, type Move } from './change.js'
import type { ToolInfo, ToolsChange } from './types.js'

type NameClaims = Claims<string, { readonly owner: Instance }>

interface Naming {
  readonly named: readonly NamedTool[]
  /** Native names that a bridged tool would have had. Only these rename anything when they go. */
  readonly contested: ReadonlySet<string>
}

/** One namespace's tools, by raw name. */
export type Sources = ReadonlyMap<string, Source>

/** Collects the tools that live plugins show, and publishes them, named, as the catalog. */
export class ToolRegistry {
  readonly nativeNames: NameClaims = new Claims((name, holder) => {
    const message = `The tool "${name}" is already registered by "${holder.id}". Give one of them another name.`
    return new PlugboardError('TOOL_NAME_TAKEN', message)
  })
  readonly namespaces: NameClaims = new Claims((server, holder) => {
    const message = `The namespace "${server}" is taken by "${holder.id}". Unload that, or choose another server name.`
    return new PlugboardError('NAMESPACE_TAKEN', message)
  })
  catalog: Catalog = new Catalog()

  readonly #natives = new Map<string, Source>()
  readonly #servers = new Map<string, Sources>()
  readonly #changedNatives = new Set<string>()
  #serversChanged = false
  #contested: Naming['contested'] = new Set()
  /** A binding holds `catalog`, so the next change must go into a copy. */
  #frozen = false

  constructor(
    public naming: NamingStrategy,
    readonly log: Logger,
    readonly announce: (change: ToolsChange) => void,
  ) {
    nameCatalog(naming, []) // Refuses a malformed strategy now, not at the first load.
  }

  freeze(): Catalog {
    this.#frozen = true
    return this.catalog
  }

  setNative(name: string, source: Source | undefined): void {
    if (source) this.#natives.set(name, source)
    else this.#natives.delete(name)
    this.#changedNatives.add(name)
  }

  setServer(server: string, sources: Sources | undefined): void {
    if (sources?.size) this.#servers.set(server, sources)
    else if (!this.#servers.delete(server)) return
    this.#serversChanged = true
  }

  /** Names the catalog as it would be with `sources` for `server`. Throws if the strategy cannot. */
  nameWith(server: string, sources: Sources): Naming {
    return this.#name(this.naming, new Map(this.#servers).set(server, sources))
  }

  /** Publishes new tools for a live server. If they cannot be named, it throws and nothing has changed. */
  replaceServer(server: string, sources: Sources): void {
    const naming = this.nameWith(server, sources)
    this.setServer(server, sources)
    this.#publish(naming)
  }

  setNaming(strategy: NamingStrategy): void {
    const naming = this.#name(strategy, this.#servers)
    this.naming = strategy
    this.#publish(naming)
  }

  /** Publishes pending changes. An unload cannot be refused, so if the strategy fails, the names that stand are kept. */
  publishWhatItCan(): void {
    if (!this.#serversChanged && this.#changedNatives.size === 0) return
    const clashes = (name: string): boolean =>
      this.#contested.has(name) || this.catalog.find(name)?.info.server !== undefined
    const renames = this.#serversChanged || [...this.#changedNatives].some(clashes)
    this.#publish(renames ? this.#nameOrKeep() : undefined)
  }

  #name(strategy: NamingStrategy, servers: ReadonlyMap<string, Sources>): Naming {
    const tools: { server: string; tool: string }[] = []
    for (const [server, sources] of servers) for (const tool of sources.keys()) tools.push({ server, tool })
    const contested = new Set<string>()
    const has = (name: string): boolean => this.#natives.has(name) && contested.add(name).has(name)
    return { named: nameCatalog(strategy, tools, { has }), contested }
  }

  #nameOrKeep(): Naming {
    try {
      return this.#name(this.naming, this.#servers)
    } catch (thrown) {
      this.log.error(`${messageOf(thrown)} Tools keep the names that they had, and new ones are left out.`)
      const standing = Array.from(this.catalog.entries(), ({ info }) => info)
      const keeps = (info: ToolInfo): info is ToolInfo & NamedTool =>
        info.server !== undefined && !this.#natives.has(info.name)
      return { named: standing.filter(keeps), contested: this.#contested }
    }
  }

  #publish(naming: Naming | undefined): void {
    const moves = [...this.#nativeMoves(), ...(naming ? this.#bridgedMoves(naming.named) : [])]
    this.#contested = naming?.contested ?? this.#contested
    this.#changedNatives.clear()
    this.#serversChanged = false
    if (moves.length === 0) return

    if (this.#frozen) this.catalog = new Catalog(this.catalog.entries())
    this.#frozen = false
    for (const { from } of moves) if (from) this.catalog.delete(from)
    for (const { to } of moves) if (to) this.catalog.add(to)
    const change = changeOf(moves)
    if (change) this.announce(change)
  }

  #nativeMoves(): Move[] {
    return Array.from(this.#changedNatives, (name) => {
      const source = this.#natives.get(name)
      return { from: this.catalog.find({ tool: name }), to: source && entryOf(source, { name }) }
    })
  }

  #bridgedMoves(names: readonly NamedTool[]): Move[] {
    const moves: Move[] = []
    const staying = new Set<Entry | undefined>()
    for (const named of names) {
      const source = this.#servers.get(named.server)?.get(named.tool)
      if (!source) continue
      const from = this.catalog.find(named)
      staying.add(from)
      if (from?.source !== source || !sameName(from.info, named)) moves.push({ from, to: entryOf(source, named) })
    }
    for (const from of this.catalog.entries()) {
      if (from.info.server !== undefined && !staying.has(from)) moves.push({ from, to: undefined })
    }
    return moves
  }
}
