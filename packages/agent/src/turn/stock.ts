import { offerTools, type SetAside } from '@plugboard/adapters'
import type { ToolId, ToolInfo } from '@plugboard/core'
import type { ModelApiId } from '@plugboard/naming'
import type MiniSearch from 'minisearch'

/** The tools that a thread may call, with the model's copies of their schemas. Steps share one until the tools change. */
export class Stock {
  /** In the catalog's order. */
  readonly tools: readonly ToolInfo[]
  readonly setAside: readonly SetAside[]
  readonly byName: ReadonlyMap<string, ToolInfo>
  /** By `keyOf`. */
  readonly byKey: ReadonlyMap<string, ToolInfo>
  readonly natives: readonly ToolInfo[]
  readonly servers: readonly string[]
  #index: Promise<MiniSearch> | undefined

  constructor(catalog: readonly ToolInfo[], api: ModelApiId) {
    const { tools, setAside } = offerTools(catalog, api, Infinity)
    this.tools = tools
    this.setAside = setAside
    this.byName = new Map(tools.map((tool) => [tool.name, tool]))
    this.byKey = new Map(tools.map((tool) => [keyOf(tool), tool]))
    this.natives = tools.filter(({ server }) => server === undefined)
    this.servers = [...new Set(tools.flatMap(({ server }) => server ?? []))]
  }

  /** The tools that match some words, best first. */
  async rank(query: string): Promise<ToolInfo[]> {
    this.#index ??= indexOf(this.tools)
    const index = await this.#index
    const hits = index.search(query, { prefix: (term) => term.length > 2, fuzzy: 0.2, boost: { tool: 3, server: 2 } })
    const exact = this.tools.filter(({ name, tool }) => name === query || tool === query)
    return [...new Set([...exact, ...hits.flatMap(({ id }) => this.tools[id] ?? [])])]
  }
}

/** Gives the stock of a list of tools, and keeps the last. A tool that has changed is another object in the catalog. */
export function stockKeeper(api: ModelApiId): (catalog: readonly ToolInfo[]) => Stock {
  let last = { catalog: [] as readonly ToolInfo[], stock: new Stock([], api) }
  return (catalog) => {
    const same = catalog.length === last.catalog.length && catalog.every((tool, at) => tool === last.catalog[at])
    if (!same) last = { catalog, stock: new Stock(catalog, api) }
    return last.stock
  }
}

/** Stands for a tool's raw names in a map. */
export function keyOf({ server, tool }: ToolId): string {
  return JSON.stringify([server, tool])
}

async function indexOf(tools: readonly ToolInfo[]): Promise<MiniSearch> {
  const { default: Index } = await import('minisearch')
  const index = new Index({
    fields: ['server', 'tool', 'description'],
    tokenize: (text) => text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{N}]+/gu) ?? [],
  })
  index.addAll(
    tools.map(({ server, tool, description }, id) => ({ id, server, tool, description: description.slice(0, 1_000) })),
  )
  return index
}
