import type { Settings } from '../config.ts'
import { detailsOf } from '../fault.ts'
import type { Channel } from './channel.ts'
import { MODERN_REVISION, type Session, type SessionHost } from './session.ts'

/** How a server of revision 2026-07-28 turns away `initialize`: wrong revision, missing headers or unknown method. */
const REFUSALS: unknown[] = [-32022, -32020, -32601]
/** How a server of HTTP+SSE turns away a POST to its stream. */
const NOT_STREAMABLE: unknown[] = [400, 404, 405]

/** The steps that a connection can take towards a session. */
export interface Steps {
  /** Opens a channel in place of any earlier one. */
  dial(kind: Channel['kind']): Promise<void>
  /** Has a client shake hands over the channel, in place of any earlier client. */
  greet(client: { openSession(host: SessionHost): Promise<Session> }): Promise<Session>
}

/** Finds the transport and the revision that a server speaks. The usual server costs one spawn and one handshake. */
export async function negotiate({ command, transport, protocol }: Settings, { dial, greet }: Steps): Promise<Session> {
  // Dialling comes first, so that a local server boots while the SDK loads.
  const dialled = dial(transport ?? (command ? 'stdio' : 'streamable-http'))
  const loading = protocol === MODERN_REVISION ? import('./modern.ts') : import('./classic.ts')
  const [, client] = await Promise.all([dialled, loading])
  try {
    return await greet(client)
  } catch (thrown) {
    const { rpc, status, revision } = detailsOf(thrown)
    if (protocol === MODERN_REVISION) throw thrown
    const modern = REFUSALS.includes(rpc?.code) || revision === MODERN_REVISION
    if (!protocol && transport !== 'sse' && modern) return greet(await import('./modern.ts'))
    if (transport || !NOT_STREAMABLE.includes(status)) throw thrown
    await dial('sse')
    // If this is turned away too, the first refusal is the better clue.
    return greet(client).catch((second) => {
      throw NOT_STREAMABLE.includes(detailsOf(second).status) ? thrown : second
    })
  }
}
