import type { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { RequestId } from '@modelcontextprotocol/sdk/types.js'
import type { Logger, PlugboardError } from '@plugboard/core'
import type { HostedServer } from '../plugin.ts'

/** What a transport is given. */
export interface Listening {
  readonly log: Logger
  readonly maxMessageBytes: number
  /** The server for one client. `afterCancel` hears of each call that has ended and will get no response. */
  newSession(afterCancel?: (id: RequestId) => void): Server
}

/** A transport that is taking calls. */
export interface Listener extends Pick<HostedServer, 'http'> {
  /** Resolves when no more calls can come, with the fault if there was one. */
  readonly ended?: Promise<PlugboardError | undefined>
  close(): Promise<void>
}
