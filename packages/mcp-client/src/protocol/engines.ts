import { Protocol } from '@modelcontextprotocol/sdk/shared/protocol.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import type { Notification, Request, Result, ResultSchema } from '@modelcontextprotocol/sdk/types.js'
import type { Message } from './channel.ts'
import type { Link } from './link.ts'
import { type Pending, REQUESTS_PER_MAP } from './pending.ts'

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

/** One engine, and its transport. An engine numbers its requests from 0, and on the wire they start at `firstId`. */
class Shift {
  readonly link: Link
  readonly firstId: number
  readonly engine: Engine = new Engine()
  started = 0
  running = 0
  onmessage?: (message: Message) => void
  onclose?: () => void

  constructor(link: Link, firstId: number) {
    this.link = link
    this.firstId = firstId
    void this.engine.connect(this as Transport)
  }

  async start(): Promise<void> {}
  async close(): Promise<void> {}

  send(message: Message): Promise<void> {
    const { id, method, params } = message
    if (method === 'notifications/cancelled' && params) params.requestId = Number(params.requestId) + this.firstId
    else if (method !== undefined && id !== undefined) message.id = Number(id) + this.firstId
    return this.link.send(message)
  }
}

/** The engines of one session. They take turns at its requests, since each keeps those in maps: see `REQUESTS_PER_MAP`. */
export class Engines {
  /** Stays for the whole session, and hears all that is not a response. */
  readonly main: Engine
  /** By `firstId`: the main one, the latest, and any that still await a response. */
  readonly #shifts = new Map<number, Shift>()
  #latest: Shift

  constructor(link: Link) {
    const first = new Shift(link, 0)
    this.main = first.engine
    this.#latest = first
    this.#shifts.set(0, first)
    link.onmessage = (message: Message) => {
      if (message.method !== undefined) return first.onmessage?.(message)
      const wireId = Number(message.id)
      message.id = wireId % REQUESTS_PER_MAP
      this.#shifts.get(wireId - message.id)?.onmessage?.(message)
    }
    link.onclose = () => {
      for (const shift of this.#shifts.values()) shift.onclose?.()
    }
  }

  /** The result, unvalidated. */
  request(request: Request, options: Partial<Pending['options']>): Promise<Result> {
    if (this.#latest.started === REQUESTS_PER_MAP && this.main.transport) this.#relieve(this.#latest)
    const shift = this.#latest
    shift.started++
    shift.running++
    const answer = shift.engine.request(request, AS_IT_IS, options)
    const settled = (): void => {
      shift.running--
      this.#dropIfDone(shift)
    }
    answer.then(settled, settled)
    return answer
  }

  #relieve(shift: Shift): void {
    this.#latest = new Shift(shift.link, shift.firstId + REQUESTS_PER_MAP)
    this.#shifts.set(this.#latest.firstId, this.#latest)
    this.#dropIfDone(shift)
  }

  #dropIfDone(shift: Shift): void {
    if (shift.running === 0 && shift !== this.#latest && shift.engine !== this.main) this.#shifts.delete(shift.firstId)
  }
}
