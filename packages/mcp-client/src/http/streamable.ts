import { detailsOf, Fault } from '../fault.ts'
import {
  type Channel,
  type Message,
  type Receiver,
  type RequestId,
  requestIdOf,
  type SendOptions,
} from '../protocol/channel.ts'
import { mirroredRequest } from '../protocol/mirrored-headers.ts'
import type { Endpoint } from './endpoint.ts'
import type { Request } from './exchange.ts'
import { inSession } from './failures.ts'
import { Reply } from './reply.ts'

const RESUME_MS = 250
const MAX_FAILED_RESUMES = 3
const SWEEP_MS = 5_000
const STANDING_MS = { min: 500, max: 60_000 }

/** The Streamable HTTP transport: a POST for each message, and a standing GET for what the server says unasked. */
export class StreamableChannel implements Channel {
  readonly kind = 'streamable-http'
  revision: string | undefined
  readonly #endpoint: Endpoint
  readonly #receiver: Receiver
  readonly #replies = new Map<unknown, Reply>()
  /** Replies that have given their answer. A server should end them at once, and a sweep ends those that it does not. */
  readonly #spent = new Set<Reply>()
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_MS).unref()
  #standing: Reply | undefined
  #session: string | undefined
  #lost = false

  constructor(endpoint: Endpoint, receiver: Receiver) {
    this.#endpoint = endpoint
    this.#receiver = receiver
  }

  send(message: Message, options?: SendOptions): Promise<void> | void {
    const headers = {
      ...this.#headers('application/json, text/event-stream'),
      'content-type': 'application/json',
      ...mirroredRequest(message),
      ...options?.headers,
    }
    const request: Request = { method: 'POST', headers, body: JSON.stringify(message) }
    const id = requestIdOf(message)
    return id === undefined ? this.#tell(message, request) : this.#ask(id, message, request, options)
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper)
    for (const reply of [this.#standing, ...this.#replies.values()]) reply?.abort()
    const goodbye = this.#session !== undefined && !this.#lost
    await this.#endpoint.close(goodbye ? { method: 'DELETE', headers: this.#headers('*/*') } : undefined)
  }

  async #tell({ method, params }: Message, request: Request): Promise<void> {
    const failure = await this.#endpoint.deliver(request)
    if (failure) this.#judge(failure)
    if (method === 'notifications/cancelled') this.#hangUp(params?.requestId)
    if (method === 'notifications/initialized' && !this.#endpoint.signal.aborted) this.#stand()
  }

  #ask(id: RequestId, message: Message, request: Request, options: SendOptions | undefined): void {
    let resumed = false
    let failedResumes = 0
    const reply: Reply = new Reply(this.#endpoint, request, {
      opened: ({ 'mcp-session-id': session }) => {
        if (message.method === 'initialize' && typeof session === 'string') this.#session = session
      },
      receive: (incoming) => {
        // An error with no id, in the reply to one request, can only be about that request.
        if (incoming.method === undefined && String(incoming.id ?? id) === String(id)) {
          incoming.id = id
          this.#replies.delete(id)
          this.#spent.add(reply)
        }
        this.#receiver.receive(incoming, message)
      },
      ended: (failure) => {
        if (this.#spent.delete(reply)) return
        const cause = failure ? this.#judge(failure) : reply.silence
        const cut = cause instanceof Fault && cause.code === 'SERVER_DISCONNECTED' && !this.#lost
        failedResumes = reply.streaming ? 0 : failedResumes + 1
        if (cut && reply.lastEventId && failedResumes < MAX_FAILED_RESUMES) {
          resumed = true
          return reply.resume(this.#headers('text/event-stream'), reply.retryMs ?? RESUME_MS)
        }
        this.#replies.delete(id)
        // With 202 the server promises to answer on the standing stream.
        if (reply.status === 202) return
        if (!failure && options?.onRequestStreamEnd) return options.onRequestStreamEnd()
        this.#receiver.reject(id, resumed && cause instanceof Fault ? cause.with({ unsent: false }) : cause)
      },
    })
    this.#replies.set(id, reply)
    options?.requestSignal?.addEventListener('abort', () => this.#hangUp(id))
  }

  /** Keeps the standing stream open, if the server has one. Its end is also how an idle client hears of a restart. */
  #stand(): void {
    const headers = this.#headers('text/event-stream')
    let openedAt: number | undefined
    let delayMs = STANDING_MS.min
    const reply: Reply = new Reply(
      this.#endpoint,
      { method: 'GET', headers },
      {
        opened: () => {
          const missed = openedAt !== undefined && !reply.lastEventId
          if (missed) this.#receiver.receive({ jsonrpc: '2.0', method: 'notifications/tools/list_changed' })
          openedAt = performance.now()
        },
        receive: (message) => this.#receiver.receive(message),
        ended: (failure) => {
          if (openedAt === undefined || (!failure && !reply.streaming)) return
          if (failure) this.#judge(failure)
          if (this.#lost) return
          // Resuming would only bring the same message again.
          if (failure instanceof Fault && failure.code === 'MESSAGE_TOO_LARGE') reply.lastEventId = undefined
          const lasted = reply.streaming && performance.now() - openedAt > delayMs
          delayMs = lasted ? STANDING_MS.min : Math.min(delayMs * 2, STANDING_MS.max)
          reply.resume(headers, reply.streaming && reply.retryMs ? reply.retryMs : delayMs)
        },
      },
    )
    this.#standing = reply
  }

  /** Tells the receiver if a failure means the end of this session, and returns the failure as it is best put. */
  #judge(failure: Error): Error {
    const cause = this.#session === undefined ? failure : inSession(failure)
    if (cause instanceof Fault && detailsOf(cause).unsent) {
      this.#lost = true
      // Other requests that are running may have been heard.
      this.#receiver.stale(cause.with({ unsent: false }))
    }
    return cause
  }

  #headers(accept: string): Record<string, string> {
    const headers: Record<string, string> = { accept }
    if (this.#session !== undefined) headers['mcp-session-id'] = this.#session
    if (this.revision !== undefined) headers['mcp-protocol-version'] = this.revision
    return headers
  }

  #hangUp(id: unknown): void {
    this.#replies.get(id)?.abort()
    this.#replies.delete(id)
  }

  #sweep(): void {
    for (const reply of this.#spent) reply.abort()
    this.#spent.clear()
  }
}
