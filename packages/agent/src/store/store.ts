import type { ModelResult } from '@plugboard/adapters'
import { defineService, type Service, type ToolId } from '@plugboard/core'
import type { AssistantContent } from 'ai'
import type { ThreadRole } from '../thread-info.ts'
import { fileStore } from './files.ts'

/** One piece of a thread's history. A step holds its calls' results, so no call is ever without one. */
export type Entry =
  | { readonly type: 'user'; readonly text: string; readonly blocks: readonly string[] }
  | {
      readonly type: 'step'
      /** What the model said, as the parts of an AI SDK message. */
      readonly content: Exclude<AssistantContent, string>
      /** `target` is the tool that the call reached, by the names that no rename changes. */
      readonly results: readonly ({ readonly callId: string; readonly target?: ToolId } & ModelResult)[]
    }

/** What one turn added to its thread, as plain JSON. */
export interface StoredTurn {
  readonly version: 1
  readonly role: ThreadRole
  readonly entries: readonly Entry[]
  /** The keys of the thread's state that changed. */
  readonly state: Readonly<Record<string, unknown>>
}

/** Keeps each thread as a list of turns that only grows. Any number of hosts may share one. */
export interface ThreadStore {
  /** The turns from index `from` on. A thread that is not known has none. */
  read(id: string, from?: number): Promise<StoredTurn[]>
  /** Stores the turn whole or not at all. Resolves to false, having stored nothing, if `index` is taken. */
  append(id: string, index: number, turn: StoredTurn): Promise<boolean>
}

/** The token of the `ThreadStore` service. The default is `fileStore()`. */
export const ThreadStore: Service<ThreadStore> = defineService<ThreadStore>('ThreadStore', {
  default: () => fileStore(),
})
