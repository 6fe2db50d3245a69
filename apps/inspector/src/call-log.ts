import type { ToolArgs, ToolCall, ToolInfo, ToolResult, Tools } from '@plugboard/core'
import type { CallEnd, CallRecord } from './protocol.js'

const KEPT = 100
const DENIED = 'TOOL_DENIED'

/** The host's latest calls. Arguments, results and error messages can all hold secrets, so none of them is kept. */
export class CallLog {
  readonly #records: CallRecord[] = []
  readonly #tools: Tools
  readonly #changed: () => void
  #lastId = 0

  constructor(tools: Tools, changed: () => void) {
    this.#tools = tools
    this.#changed = changed
    tools.use(async (call, next) => {
      const record = this.#add(call, Date.now())
      const start = performance.now()
      const result = await next()
      record.end = endOf(result, performance.now() - start)
      changed()
      return result
    })
  }

  /** Newest first. */
  list(): CallRecord[] {
    return this.#records.toReversed()
  }

  /** Makes a call for the page. Middleware never hears of one that a guard denies, so that is listed from here. */
  async call(info: ToolInfo, args: ToolArgs, signal: AbortSignal): Promise<{ result: ToolResult; ms: number }> {
    const earlier = this.#lastId
    const start = performance.now()
    const result = await this.#tools.call({ server: info.server, tool: info.tool }, args, { signal })
    const ms = performance.now() - start
    // A call that is denied only after later middleware has changed it is listed already.
    const isListed = ({ id, name, end }: CallRecord): boolean =>
      id > earlier && name === info.name && end?.code === DENIED
    if (result.error?.code === DENIED && !this.#records.some(isListed)) {
      this.#add(info, Date.now() - ms).end = endOf(result, ms)
    }
    return { result, ms }
  }

  #add({ name, server, tool }: ToolCall | ToolInfo, startedAt: number): CallRecord {
    const record = { id: ++this.#lastId, name, server, tool, startedAt }
    if (this.#records.push(record) > KEPT) this.#records.shift()
    this.#changed()
    return record
  }
}

export function endOf({ isError, error }: ToolResult, ms: number): CallEnd {
  return { ms, isError, code: error?.code }
}
