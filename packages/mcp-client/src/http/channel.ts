import type { Settings } from '../config.js'
import type { Channel, Receiver } from '../protocol/channel.js'
import type { Diagnostics } from '../server/diagnostics.js'
import { Endpoint } from './endpoint.js'
import { SseChannel } from './sse.js'
import { StreamableChannel } from './streamable.js'

/**
 * A channel over HTTP. These stand in for the SDK's transports, which read every reply through web streams, cannot
 * limit its size, and leave a request hanging when its stream breaks.
 */
export function httpChannel(
  kind: 'streamable-http' | 'sse',
  settings: Settings,
  diagnostics: Diagnostics,
  receiver: Receiver,
): Channel {
  const endpoint = new Endpoint(settings, diagnostics)
  return kind === 'sse' ? new SseChannel(endpoint, receiver) : new StreamableChannel(endpoint, receiver)
}
