import { ToolMessage } from '@langchain/core/messages'
import { DynamicStructuredTool, type ToolRunnableConfig } from '@langchain/core/tools'
import type { ToolArgs, ToolResult, Toolset } from '@plugboard/core'
import { toAnthropicResult } from './anthropic.ts'
import { type AdapterOptions, callableTools } from './callable.ts'
import type { Offer } from './offer.ts'
import { toOpenAiResponsesOutput } from './openai.ts'
import { textOf, toModelResult } from './result.ts'

/** Tools for LangChain's `createAgent`, `bindTools` and `ToolNode`. A message's `artifact` is the whole `ToolResult`. */
export function toLangChain(toolset: Toolset, options: AdapterOptions = {}): Offer<DynamicStructuredTool[]> {
  const { tools, setAside } = callableTools(toolset, options)
  const adapted = tools.map(({ name, description, inputSchema, call }) => {
    async function func(args: ToolArgs, _run: unknown, { signal, context, toolCall }: ToolRunnableConfig = {}) {
      const result = await call(args, { signal, context })
      const content = contentOf(result, options)
      if (!toolCall?.id) return content
      const status = result.isError ? 'error' : 'success'
      return new ToolMessage({ name, tool_call_id: toolCall.id, content, status, artifact: result })
    }
    return new UncheckedTool({ name, description, schema: inputSchema, func })
  })
  return { tools: adapted, setAside }
}

/**
 * Shows its schema to the model, but leaves arguments for the tool or its server to judge. LangChain's own check does
 * not tell the model what was wrong, and fails every call of a tool whose `pattern` JavaScript cannot compile.
 */
class UncheckedTool extends DynamicStructuredTool {
  override invoke: DynamicStructuredTool['invoke'] = (...args) =>
    super.invoke.apply(Object.create(this, { schema: { value: {} } }), args) as never
}

/** LangChain hands a tool message's blocks to the API as they are, so images need that API's own shape. */
function contentOf(result: ToolResult, options: AdapterOptions): ToolMessage['content'] {
  if (options.api === 'anthropic') return toAnthropicResult('', result, options).content
  if (options.api === 'openai-responses') return toOpenAiResponsesOutput('', result, options).output
  return textOf(toModelResult(result, options))
}
