import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type RequestId,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import { messageOf, version } from '@plugboard/core'
import type { Settings } from '../config.ts'
import type { ThreadPool } from '../threads/pool.ts'
import { ProgressReport } from './progress.ts'
import { type Asking, askClient } from './questions.ts'
import { answerOf, entryTools, quoted, requestOf, resultOf } from './tools.ts'

// Left to itself the SDK builds a validator for each session, which costs more than the rest of one.
const jsonSchemaValidator = new AjvJsonSchemaValidator()

/** The server that one client talks to. It knows the two entry tools, and nothing of what is inside a thread. */
export function createSession(pool: ThreadPool, settings: Settings, afterCancel?: (id: RequestId) => void): Server {
  const tools = entryTools(settings.toolNames)
  const server = new Server({ name: 'plugboard', version }, { capabilities: { tools: {} }, jsonSchemaValidator })
  // Clients built on the SDK ignore the cancellation of request 0, and would go on showing a withdrawn first question.
  // The SDK has no public way to choose an id. If it renames this field, the tests of withdrawal fail.
  Object.assign(server, { _requestMessageId: 1 })

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, call) => {
    const tool = tools.find(({ name }) => name === params.name)
    if (!tool) {
      const names = tools.map(({ name }) => name).join(' and ')
      throw new McpError(ErrorCode.InvalidParams, `There is no tool ${quoted(params.name)}. The tools are ${names}.`)
    }
    const over = new AbortController()
    const asking = { call, client: server.getClientCapabilities(), timeoutMs: settings.askTimeoutMs, over: over.signal }
    try {
      return await answer(pool, tool, params.arguments ?? {}, asking)
    } finally {
      over.abort()
      if (call.signal.aborted) afterCancel?.(call.requestId)
    }
  })
  return server
}

/** A failure is a result that the client's model can read. It has the thread's id if there is a thread to continue. */
async function answer(
  pool: ThreadPool,
  tool: Tool,
  args: Record<string, unknown>,
  asking: Asking,
): Promise<CallToolResult> {
  const { signal, _meta, sendNotification } = asking.call
  using progress =
    _meta?.progressToken === undefined ? undefined : new ProgressReport(_meta.progressToken, sendNotification)
  let threadId: string | undefined
  try {
    const result = await pool.turn(requestOf(tool, args), {
      tag: Symbol('caller'),
      signal,
      ask: (question) => askClient(question, asking),
      hear(event) {
        if (event.type === 'turn-start') threadId = event.threadId
        progress?.hear(event)
      },
    })
    return answerOf(result)
  } catch (error) {
    return { ...resultOf(messageOf(error), threadId), isError: true }
  }
}
