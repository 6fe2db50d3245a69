import type { ToolArgs, ToolInfo, ToolResult } from '@plugboard/core'
import type { ThreadState } from '../state.js'
import { keyOf } from './turn.js'

const FOUND = 'agent/found'
const MATCHES = 8
const SERVERS_NAMED = 100

/** The search tool of one step. What it finds is kept in the thread's state, newest first, by raw names. */
export class ToolSearch {
  readonly name: string = 'search_tools'
  readonly #tools: readonly ToolInfo[]
  readonly #state: ThreadState
  /** Native tools are always offered, up to half the budget. */
  readonly #pinned: ReadonlySet<ToolInfo>
  /** How many found tools fit beside the pinned ones and this one. */
  readonly #room: number

  constructor(callable: ReadonlyMap<string, ToolInfo>, budget: number, state: ThreadState) {
    while (callable.has(this.name)) this.name += '_'
    this.#tools = [...callable.values()]
    this.#state = state
    this.#pinned = new Set(this.#tools.filter(({ server }) => server === undefined).slice(0, (budget - 1) >> 1))
    this.#room = budget - 1 - this.#pinned.size
  }

  offered(): ToolInfo[] {
    const found = new Set(this.#found().slice(0, this.#room))
    return [this.#definition(), ...this.#tools.filter((tool) => this.#pinned.has(tool) || found.has(keyOf(tool)))]
  }

  /** Offers `tools` from the next step on. Those least recently found or called make way. */
  keep(tools: readonly ToolInfo[]): void {
    const keys = tools.filter((tool) => !this.#pinned.has(tool)).map(keyOf)
    this.#state.set(FOUND, [...new Set([...keys, ...this.#found()])].slice(0, this.#room))
  }

  async run({ query }: ToolArgs): Promise<ToolResult> {
    if (typeof query !== 'string') return answer('Give `query`: a few words about the tool that you need.', true)
    const matches = (await rank(this.#tools, query.slice(0, 500))).slice(0, Math.min(MATCHES, this.#room))
    if (matches.length === 0) return answer('No tool matches. Try other words, or the name of a server.')
    this.keep(matches)
    const lines = matches.map(({ name, description }) => `- ${name}: ${description.slice(0, 200).replace(/\s+/g, ' ')}`)
    return answer(`You can now call these tools:\n${lines.join('\n')}`)
  }

  #found(): string[] {
    return this.#state.get<string[]>(FOUND) ?? []
  }

  #definition(): ToolInfo {
    const servers = [...new Set(this.#tools.flatMap(({ server }) => server ?? []))].slice(0, SERVERS_NAMED)
    const sources = servers.length > 0 ? ` They come from servers such as ${JSON.stringify(servers)}.` : ''
    const query = { type: 'string', description: 'A few words about the task, or the name of a tool or a server.' }
    return {
      name: this.name,
      tool: this.name,
      description: `Only some of the ${this.#tools.length} tools are shown. Search for others, and the best matches become callable.${sources}`,
      inputSchema: { type: 'object', properties: { query }, required: ['query'] },
    }
  }
}

async function rank(tools: readonly ToolInfo[], query: string): Promise<ToolInfo[]> {
  const { default: MiniSearch } = await import('minisearch')
  const index = new MiniSearch({
    fields: ['server', 'tool', 'description'],
    tokenize: (text) => text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{N}]+/gu) ?? [],
  })
  index.addAll(
    tools.map(({ server, tool, description }, id) => ({ id, server, tool, description: description.slice(0, 1_000) })),
  )
  const hits = index.search(query, { prefix: (term) => term.length > 2, fuzzy: 0.2, boost: { tool: 3, server: 2 } })
  const exact = tools.filter(({ name, tool }) => name === query || tool === query)
  return [...new Set([...exact, ...hits.flatMap(({ id }) => tools[id] ?? [])])]
}

function answer(text: string, isError = false): ToolResult {
  return { content: [{ type: 'text', text }], isError }
}
