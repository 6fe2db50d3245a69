import type { CallOptions, ToolArgs, ToolResult, Toolset } from '@plugboard/core'
import type { ModelApiId } from '@plugboard/naming'
import { type Offer, type OfferedTool, offerTools } from './offer.ts'
import { maxCharsOf, type ResultOptions } from './result.ts'

/** The options of an adapter whose tools make their own calls. */
export interface AdapterOptions extends ResultOptions, Omit<CallOptions, 'signal'> {
  /** The API whose rules apply. By default `openai` (Chat Completions), whose names every API accepts. */
  api?: ModelApiId
}

/** An offered tool that makes its own calls. The adapter's `context` takes the place of a run's. */
export interface CallableTool extends OfferedTool {
  call(args: ToolArgs, run: Pick<CallOptions, 'signal' | 'context'>): Promise<ToolResult>
}

/** What the adapters for frameworks start from. */
export function callableTools(toolset: Toolset, options: AdapterOptions): Offer<CallableTool[]> {
  const { api, maxResultChars, ...forCalls } = options
  // A mistake in it must show now, and not after a call has had its effect.
  maxCharsOf({ maxResultChars })
  const { tools, setAside } = offerTools(toolset.list(), api)
  const callable = tools.map(
    (tool): CallableTool => ({
      ...tool,
      // By raw names, so that a rename of the live catalog cannot send the call elsewhere.
      call: (args, { signal, context }) =>
        toolset.call({ server: tool.server, tool: tool.tool }, args, { context, ...forCalls, signal }),
    }),
  )
  return { tools: callable, setAside }
}
