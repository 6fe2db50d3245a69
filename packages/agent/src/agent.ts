import { defineService, type Service } from '@plugboard/core'
import type { Thread } from './thread.ts'
import type { ThreadRole } from './thread-info.ts'

/** The options of a new thread. */
export interface StartOptions {
  /** A `guardian` reviews another thread's transcript, so extensions keep out of it. `main` by default. */
  role?: ThreadRole
}

/** Starts and resumes threads. */
export interface Agent {
  /** A new thread. It is stored from the end of its first turn. */
  start(options?: StartOptions): Thread
  /** A stored thread, in the role that it began with. Rejects with `UNKNOWN_THREAD` or `THREAD_UNREADABLE`. */
  resume(id: string): Promise<Thread>
}

/** The token of the `Agent` service, which the `agent` plugin provides. */
export const Agent: Service<Agent> = defineService<Agent>('Agent')
