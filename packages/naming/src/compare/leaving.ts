import { nameDistinct } from '../catalog.js'
import { ruleOf } from '../strategies/built-in.js'
import type { NamedTool, NamingStrategy, RawTool } from '../strategy.js'
import { keyOf, type Reserved } from '../ties.js'
import type { Watcher } from '../trace.js'
import { type Rename, renamesBetween } from './renames.js'

/** What is renamed when one server leaves and all the others stay. */
export interface Departure {
  readonly server: string
  readonly renamed: readonly Rename[]
}

/** Distinct tools, with the means to find one's place among them. */
export interface Catalog {
  readonly tools: readonly RawTool[]
  readonly reserved: Reserved
  indexOf(tool: RawTool): number
}

/** A name or key that the tool at `index` held or tried for. */
type Claim = (index: number, key: string) => void

/**
 * Finds what each server's leaving renames, without naming the whole catalog again for each.
 *
 * A tool's name depends on others only through the keys that it claims and through its server's crowd. So it is enough
 * to name the leaver's rivals again, along with their rivals, until the group claims no key of a tool outside it.
 */
export class Departures {
  readonly #strategy: NamingStrategy
  readonly #catalog: Catalog
  /** Each server's tools, each crowd's servers and each key's claimants. Tools are held as indexes. */
  readonly #servers = new Map<string, number[]>()
  readonly #crowds = new Map<string, string[]>()
  readonly #claimants = new Map<string, number[]>()
  /** The keys that each tool shares with another. */
  readonly #contested = new Map<number, string[]>()
  /** Must look on while the whole catalog is named, before `list`. */
  readonly watcher: Watcher

  constructor(strategy: NamingStrategy, catalog: Catalog) {
    this.#strategy = strategy
    this.#catalog = catalog
    for (const [index, { server }] of catalog.tools.entries()) append(this.#servers, server, index)
    const crowdOf = ruleOf(strategy)?.crowdOf
    if (crowdOf) for (const server of this.#servers.keys()) append(this.#crowds, crowdOf(server), server)
    this.watcher = this.#watch((index, key) => append(this.#claimants, key, index))
  }

  /** The servers whose leaving renames something, given the whole catalog's names. */
  list(named: readonly NamedTool[]): Departure[] {
    for (const [key, claimants] of this.#claimants) {
      if (claimants.length > 1) for (const index of claimants) append(this.#contested, index, key)
    }
    const local = ruleOf(this.#strategy) || this.#strategy.independent
    return [...this.#servers.keys()]
      .map((server) => ({ server, renamed: local ? this.#nameRivals(server, named) : this.#nameAll(server, named) }))
      .filter(({ renamed }) => renamed.length > 0)
  }

  #nameAll(leaver: string, named: readonly NamedTool[]): Rename[] {
    const staying = named.filter(({ server }) => server !== leaver)
    return renamesBetween(staying, nameDistinct(this.#strategy, staying, this.#catalog.reserved))
  }

  #nameRivals(leaver: string, named: readonly NamedTool[]): Rename[] {
    const group = new Set<number>()
    const seen = new Set<string>()
    const enlist = (key: string) => {
      if (seen.has(key)) return
      seen.add(key)
      for (const index of this.#claimants.get(key) ?? []) if (named[index]?.server !== leaver) group.add(index)
    }
    for (const index of this.#toolsOf(leaver)) this.#contested.get(index)?.forEach(enlist)
    const [alone, another] = this.#twoOfCrowd(leaver, leaver)
    if (alone !== undefined && another === undefined) for (const index of this.#toolsOf(alone)) group.add(index)

    while (group.size > 0) {
      const servers = new Set<string>()
      for (const index of group) {
        this.#contested.get(index)?.forEach(enlist)
        const { server } = named[index] as NamedTool
        if (servers.has(server)) continue
        servers.add(server)
        // One tool each from two servers stands in for a crowd of any size.
        for (const member of this.#twoOfCrowd(server, leaver)) group.add(this.#toolsOf(member)[0] as number)
      }
      const before = [...group].sort((a, b) => a - b).map((index) => named[index] as NamedTool)
      const watcher = this.#watch((_, key) => enlist(key))
      const after = nameDistinct(this.#strategy, before, this.#catalog.reserved, watcher)
      if (group.size === before.length) return renamesBetween(before, after)
    }
    return []
  }

  #toolsOf(server: string): readonly number[] {
    return this.#servers.get(server) ?? []
  }

  /** Up to two servers that stay in this one's crowd. */
  #twoOfCrowd(server: string, leaver: string): string[] {
    const crowd = ruleOf(this.#strategy)?.crowdOf?.(server)
    const members = crowd === undefined ? [] : (this.#crowds.get(crowd) ?? [])
    return members
      .slice(0, 3)
      .filter((member) => member !== leaver)
      .slice(0, 2)
  }

  #watch(claim: Claim): Watcher {
    return {
      claim: (tool, key) => claim(this.#catalog.indexOf(tool), key),
      assigned: (tool, index) => {
        claim(index, tool.name)
        const key = keyOf(tool)
        if (key !== undefined) claim(index, key)
      },
    }
  }
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}
