import type { ToolArgs, ToolResult, Toolset } from '@plugboard/core'
import type { ModelApiId } from '@plugboard/naming'
import type { Tool, ToolResultPart } from 'ai'
import { type AdapterOptions, callableTools } from './callable.ts'
import type { Offer } from './offer.ts'
import { type ModelResult, showsImages, textOf, toModelResult } from './result.ts'

/** An AI SDK tool set. Each tool's output is the whole `ToolResult`, and the model gets its converted form. */
export type AiSdkTools = Record<string, Tool<ToolArgs, ToolResult>>

// For the other APIs, the providers would send an image's base64 as text.
const IMAGES_IN_RESULTS: readonly ModelApiId[] = ['openai-responses', 'anthropic', 'gemini', 'bedrock']

/** A tool set for `generateText` and `streamText`. It is asynchronous because `ai` is loaded only here. */
export async function toAiSdk(toolset: Toolset, options: AdapterOptions = {}): Promise<Offer<AiSdkTools>> {
  const { api = 'openai' } = options
  const { tools, setAside } = callableTools(toolset, options)
  const { jsonSchema } = await import('ai')
  const entries = tools.map(({ name, description, inputSchema, call }): [string, AiSdkTools[string]] => [
    name,
    {
      description,
      inputSchema: jsonSchema(inputSchema as Parameters<typeof jsonSchema>[0]),
      // Left unsaid, Responses goes strict where it can, which makes every argument required.
      ...(api === 'openai-responses' && { strict: false }),
      execute: (args, { abortSignal }) => call(args, { signal: abortSignal }),
      toModelOutput: ({ output }) => toAiSdkOutput(toModelResult(output, options), api),
    },
  ])
  return { tools: Object.fromEntries(entries), setAside }
}

/** The `output` of a tool-result part. It is of type `content` only if it holds images and `api` takes them there. */
export function toAiSdkOutput(result: ModelResult, api: ModelApiId): ToolResultPart['output'] {
  const { parts, isError } = result
  if (isError) return { type: 'error-text', value: textOf(result) }
  if (!IMAGES_IN_RESULTS.includes(api) || !showsImages(result)) {
    return { type: 'text', value: textOf(result) }
  }
  const value = parts.map((part) =>
    part.type === 'text'
      ? part
      : ({ type: 'file', mediaType: part.mimeType, data: { type: 'data', data: part.data } } as const),
  )
  return { type: 'content', value }
}
