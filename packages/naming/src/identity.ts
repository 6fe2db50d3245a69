import type { RawTool } from './strategy.js'

/** A map keyed by server and tool. It never joins the two, since any separator may occur in either. */
export class ToolMap<Value> {
  readonly #servers = new Map<string, Map<string, Value>>()

  get({ server, tool }: RawTool): Value | undefined {
    return this.#servers.get(server)?.get(tool)
  }

  /** Sets the value, and says whether the tool is new. */
  set({ server, tool }: RawTool, value: Value): boolean {
    let tools = this.#servers.get(server)
    if (!tools) {
      tools = new Map()
      this.#servers.set(server, tools)
    }
    const before = tools.size
    return tools.set(tool, value).size > before
  }
}

/** The first of each repeated tool, in input order. */
export function distinct(tools: readonly RawTool[]): RawTool[] {
  const seen = new ToolMap<true>()
  return tools.filter((tool) => seen.set(tool, true))
}

/** A total order on tools that no locale changes. */
export function byIdentity(a: RawTool, b: RawTool): number {
  if (a.server !== b.server) return a.server < b.server ? -1 : 1
  if (a.tool !== b.tool) return a.tool < b.tool ? -1 : 1
  return 0
}

/** A tool, for an error message. */
export function describeTool({ server, tool }: RawTool): string {
  return `tool ${JSON.stringify(tool)} of server ${JSON.stringify(server)}`
}
