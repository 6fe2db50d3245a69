import type { PluginState, ToolArgs, ToolId, ToolInfo } from '@plugboard/core'
import type { McpServer, McpServerStatus } from '@plugboard/mcp-client'
import type { ComparedName, NameExplanation, RawTool, StrategyReport } from '@plugboard/naming'

/** All that the page can ask for. Each is a `POST /api/NAME`, with JSON both ways. */
export interface Api {
  /** Answers as soon as `version` is no longer `after`, and within a second in any case. */
  state: { takes: { after?: number }; gives: HostState }
  plugin: { takes: { key: number; action: PluginAction }; gives: null }
  server: { takes: { name: string }; gives: ServerDetail }
  catalog: { takes: object; gives: Catalog }
  tool: { takes: ToolId; gives: ToolInfo }
  call: { takes: ToolId & { args: ToolArgs }; gives: CallAnswer }
  compare: { takes: Draft; gives: Comparison }
  explain: { takes: Draft & { strategy: string; target: RawTool }; gives: NameExplanation }
}

export interface HostState {
  readonly version: number
  /** Changes whenever the catalog does. */
  readonly catalogVersion: number
  readonly naming: string
  readonly plugins: readonly PluginNode[]
  readonly servers: readonly ServerSummary[]
  /** Newest first. */
  readonly calls: readonly CallRecord[]
}

export type PluginAction = 'reload' | 'unload' | 'loadAgain'

export interface PluginNode {
  /** Unique in the whole tree, which an id is not. */
  readonly key: number
  readonly id: string
  readonly name: string
  readonly state: PluginState
  readonly error?: string
  readonly waitingFor: readonly string[]
  readonly actions: readonly PluginAction[]
  readonly children: readonly PluginNode[]
}

export interface ServerSummary {
  readonly name: string
  readonly status: McpServerStatus
  readonly cause?: string
  readonly setAside: number
}

type ServerDetail = Pick<McpServer, 'endpoint' | 'pid' | 'protocol' | 'setAside' | 'warnings' | 'stderr'>

export interface Catalog {
  readonly tools: readonly ToolRow[]
  /** Largest first. Native tools have no `server`. */
  readonly sizes: readonly { server?: string; tools: number; bytes: number }[]
}

export interface ToolRow extends ToolId {
  readonly name: string
  /** The start of its description. */
  readonly summary: string
}

export interface CallRecord extends ToolId {
  readonly id: number
  readonly name: string
  /** In milliseconds since 1970. */
  readonly startedAt: number
  /** Absent while it runs. */
  end?: CallEnd
}

export interface CallEnd {
  readonly ms: number
  readonly isError: boolean
  readonly code?: string
}

export interface CallAnswer extends CallEnd {
  /** The start of the result. */
  readonly text: string
  /** Of the whole text. */
  readonly length: number
}

/** A catalog as it is being edited in the naming lab. */
export interface Draft {
  readonly servers: readonly DraftServer[]
  /** The names of native tools. */
  readonly reserved: readonly string[]
}

export interface DraftServer {
  readonly name: string
  readonly tools: readonly string[]
  readonly on: boolean
}

export interface Comparison {
  readonly strategies: readonly StrategySummary[]
  readonly tools: readonly ComparedRow[]
  /** Thousands of names share a few of these. Sending each once keeps the answer small enough to read at every key. */
  readonly treatments: readonly Treatment[]
}

export interface StrategySummary extends Omit<StrategyReport, 'refused' | 'leaving'> {
  /** The model APIs that would refuse some names, each with the reason for the first. */
  readonly refused: readonly { api: string; count: number; reason: string }[]
  /** How many of other servers' tools each server renames by leaving. */
  readonly leaving: readonly { server: string; count: number }[]
  /** How many tools have another name while every server is on. */
  readonly renamed: number
}

/** Each list has one entry for each strategy. */
export interface ComparedRow extends RawTool {
  /** `null` for a repeat. */
  readonly names: readonly (string | null)[]
  /** Indexes into the comparison's `treatments`. */
  readonly treatments: readonly number[]
  /** Its names while every server is on, if any of them is another. */
  readonly was?: readonly (string | null)[]
}

/** What happened to a name. */
export interface Treatment extends Pick<ComparedName, 'changes' | 'marks'> {
  /** Whether any model API would refuse it. */
  readonly refused: boolean
}
