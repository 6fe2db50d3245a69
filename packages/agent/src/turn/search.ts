import type { ToolArgs, ToolInfo, ToolResult } from '@plugboard/core'
import type { ThreadState } from '../state.ts'
import { keyOf, type Stock } from './stock.ts'

const FOUND = 'agent/found'
const MATCHES = 8
const SERVERS_NAMED = 100

/** The search tool of one step. What it finds is kept in the thread's state, newest first, by raw names. */
export class ToolSearch {
  readonly name: string = 'search_tools'
  readonly #stock: Stock
  readonly #state: ThreadState
  /** Native tools are always offered, up to half the budget. */
  readonly #pinned: ReadonlySet<ToolInfo>
  /** How many found tools fit beside the pinned ones and this one. */
  readonly #room: number

  constructor(stock: Stock, budget: number, state: ThreadState) {
    while (stock.byName.has(this.name)) this.name += '_'
    this.#stock = stock
    this.#state = state
    this.#pinned = new Set(stock.natives.slice(0, (budget - 1) >> 1))
    this.#room = budget - 1 - this.#pinned.size
  }

  /** In order of name, so that the request stays the same for a prompt cache while the tools do. */
  offered(): ToolInfo[] {
    const found = this.#found()
      .slice(0, this.#room)
      .flatMap((key) => this.#stock.byKey.get(key) ?? [])
    const tools = [...new Set([...this.#pinned, ...found])].sort((a, b) => (a.name < b.name ? -1 : 1))
    return [this.#definition(), ...tools]
  }

  /** Offers `tools` from the next step on. Those least recently found or called make way. */
  keep(tools: readonly ToolInfo[]): void {
    const keys = tools.filter((tool) => !this.#pinned.has(tool)).map(keyOf)
    this.#state.set(FOUND, [...new Set([...keys, ...this.#found()])].slice(0, this.#room))
  }

  async run({ query }: ToolArgs): Promise<ToolResult> {
    if (typeof query !== 'string') return answer('Give `query`: a few words about the tool that you need.', true)
    const matches = (await this.#stock.rank(query.slice(0, 500))).slice(0, Math.min(MATCHES, this.#room))
    if (matches.length === 0) return answer('No tool matches. Try other words, or the name of a server.')
    this.keep(matches)
    const lines = matches.map(({ name, description }) => `- ${name}: ${description.slice(0, 200).replace(/\s+/g, ' ')}`)
    return answer(`You can now call these tools:\n${lines.join('\n')}`)
  }

  #found(): string[] {
    return this.#state.get<string[]>(FOUND) ?? []
  }

  #definition(): ToolInfo {
    const servers = this.#stock.servers.slice(0, SERVERS_NAMED)
    const sources = servers.length > 0 ? ` They come from servers such as ${JSON.stringify(servers)}.` : ''
    const query = { type: 'string', description: 'A few words about the task, or the name of a tool or a server.' }
    return {
      name: this.name,
      tool: this.name,
      description: `Only some of the ${this.#stock.tools.length} tools are shown. Search for others, and the best matches become callable.${sources}`,
      inputSchema: { type: 'object', properties: { query }, required: ['query'] },
    }
  }
}

function answer(text: string, isError = false): ToolResult {
  return { content: [{ type: 'text', text }], isError }
}
