import type { ThreadEvent } from '@plugboard/agent'
import type { Ask } from '@plugboard/core'

/** The client whose call a turn serves, as the threads see it. */
export interface Caller extends Ask {
  /** Marks the tool calls and questions of its turn, and gives plugins no hold on the client. */
  readonly tag: symbol
  readonly signal: AbortSignal
  /** Hears what the call waits for, and then the events of its turn. */
  hear(event: CallEvent): void
}

export type CallEvent = ThreadEvent | { readonly type: 'waiting'; readonly for: 'turn' | 'place' | 'setup' }
