import { Protocol } from '@modelcontextprotocol/sdk/shared/protocol.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import {
  ErrorCode,
  LATEST_PROTOCOL_VERSION,
  McpError,
  type Notification,
  type Request,
  type Result,
  type ResultSchema,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/sdk/types.js'
import { MAX_TIMER_MS } from '../config.js'
import { Fault } from '../fault.js'
import { CLIENT, offerOf, type Session, type SessionHost } from './session.js'

/** A result schema that accepts anything and copies nothing. */
const AS_IT_IS = { safeParse: (data: unknown) => ({ success: true, data }) } as unknown as typeof ResultSchema

/** The SDK's protocol engine. Its `Client` adds little that we use, loads Ajv, and cannot offer an older revision. */
class Engine extends Protocol<Request, Notification, Result> {
  protected assertCapabilityForMethod(): void {}
  protected assertNotificationCapability(): void {}
  protected assertRequestHandlerCapability(): void {}
  protected assertTaskCapability(): void {}
  protected assertTaskHandlerCapability(): void {}
}

/** Opens a session of revision 2025-11-25 or earlier, on `@modelcontextprotocol/sdk`. */
export async function openSession({ link, revision: pinned, elicit }: SessionHost): Promise<Session> {
  const engine = new Engine()
  engine.fallbackRequestHandler = async (request, { signal }) => {
    if (request.method === 'elicitation/create') return elicit(request, { signal })
    throw new McpError(ErrorCode.MethodNotFound, 'Method not found')
  }
  await engine.connect(link as Transport)

  const params = {
    protocolVersion: pinned ?? LATEST_PROTOCOL_VERSION,
    capabilities: CLIENT.capabilities,
    clientInfo: CLIENT.info,
  }
  const greeting = await engine.request({ method: 'initialize', params }, AS_IT_IS, { timeout: MAX_TIMER_MS })
  const revision = String(greeting.protocolVersion)
  if (!(pinned ? [pinned] : SUPPORTED_PROTOCOL_VERSIONS).includes(revision)) {
    const remedy = pinned ? `Remove \`protocol: '${pinned}'\` from its config.` : 'Plugboard does not know that one.'
    throw new Fault('SERVER_START_FAILED', `it speaks revision ${revision} of the protocol`, { remedy, revision })
  }
  link.setProtocolVersion(revision)
  await engine.notification({ method: 'notifications/initialized' })

  return {
    revision,
    offer: offerOf(greeting.capabilities, greeting.instructions),
    request: (method, params, pending) => engine.request({ method, params }, AS_IT_IS, pending.options),
  }
}
