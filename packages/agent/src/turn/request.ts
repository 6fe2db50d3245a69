import type { ToolArgs, ToolInfo } from '@plugboard/core'
import { isFields } from '@plugboard/core/plumbing'
import type { AssistantContent, FinishReason, ModelMessage, StreamTextResult, ToolSet } from 'ai'
import type { TurnResult, Usage } from '../events.ts'
import { modelFailure } from './failure.ts'
import type { Turn } from './turn.ts'

/** What a model is given in one step. */
export interface Prompt {
  readonly system: string
  readonly messages: ModelMessage[]
  readonly tools: readonly Pick<ToolInfo, 'name' | 'description' | 'inputSchema'>[]
}

/** A call that the model asked for. It has no `args` if what the model wrote is not a JSON object. */
export interface Call {
  readonly callId: string
  readonly name: string
  readonly args: ToolArgs | undefined
}

/** What a model said in one step. */
export interface Reply {
  readonly content: Exclude<AssistantContent, string>
  readonly text: string
  readonly calls: readonly Call[]
  readonly stopReason: TurnResult['stopReason']
  readonly usage: Usage
}

/** Makes one streaming request. The SDK runs no tool: the calls come back for the loop to make. */
export async function request(turn: Turn, { system, messages, tools }: Prompt): Promise<Reply> {
  const { jsonSchema, streamText } = await import('ai')
  const { model, api, signal } = turn
  const { providerOptions, ...settings } = turn.settings.settings ?? {}
  const responses = api === 'openai-responses'
  const definitions = tools.map(({ name, description, inputSchema }) => [
    name,
    { description, inputSchema: jsonSchema(inputSchema), strict: responses ? false : undefined },
  ])
  try {
    const stream = streamText({
      ...settings,
      model,
      system: system || undefined,
      // The SDK checks `messages` against a schema, which on a long thread costs far more than the rest of the step.
      messages: [{ role: 'user', content: '.' }],
      prepareStep: () => ({ messages }),
      tools: Object.setPrototypeOf(Object.fromEntries(definitions), null),
      // Otherwise history goes as references to items on OpenAI's side, which expire before a thread does.
      providerOptions: responses
        ? { ...providerOptions, openai: { store: false, ...providerOptions?.openai } }
        : providerOptions,
      abortSignal: signal,
      onError: () => {},
    })
    return await read(turn, stream)
  } catch (cause) {
    throw modelFailure(model, cause)
  }
}

async function read(turn: Turn, stream: StreamTextResult<ToolSet, never>): Promise<Reply> {
  const inputs: unknown[] = []
  for await (const part of stream.fullStream) {
    turn.signal.throwIfAborted()
    if (part.type === 'error') throw part.error
    if (part.type === 'text-delta' && part.text) turn.emit({ type: 'text', text: part.text })
    if (part.type === 'reasoning-delta' && part.text) turn.emit({ type: 'reasoning', text: part.text })
    if (part.type === 'tool-call' && !part.providerExecuted) inputs.push(part.input)
  }
  const [step] = await stream.steps
  if (!step || step.finishReason === 'error' || (step.finishReason === 'other' && !step.rawFinishReason)) {
    throw new Error('its reply ended before it was complete')
  }
  const said = step.response.messages.find((message) => message.role === 'assistant')?.content
  const calls: Call[] = []
  const content = (Array.isArray(said) ? said : []).map((part) => {
    if (part.type !== 'tool-call' || part.providerExecuted) return part
    const args = argsOf(inputs[calls.length])
    // Some servers give every call of a step the same id.
    const taken = calls.some(({ callId }) => callId === part.toolCallId)
    const callId = taken ? `${part.toolCallId}_${calls.length}` : part.toolCallId
    calls.push({ callId, name: part.toolName, args })
    return { ...part, toolCallId: callId, input: structuredClone(args) ?? {} }
  })
  const { inputTokens = 0, outputTokens = 0 } = step.usage
  return {
    content,
    calls,
    text: step.text,
    stopReason: stopReasonOf(step.finishReason),
    usage: { inputTokens, outputTokens },
  }
}

function argsOf(input: unknown): ToolArgs | undefined {
  if (input === '' || input === null) return {}
  return isFields(input) ? input : undefined
}

function stopReasonOf(reason: FinishReason): Reply['stopReason'] {
  return reason === 'length' || reason === 'content-filter' ? reason : 'done'
}
