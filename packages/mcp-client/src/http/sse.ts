import { detailsOf, Fault } from '../fault.ts'
import { type Channel, type Message, messagesIn, type Receiver, requestIdOf } from '../protocol/channel.ts'
import { eventReader, isEventStream } from './bodies.ts'
import type { Endpoint } from './endpoint.ts'
import { inSession } from './failures.ts'

/** HTTP+SSE, the transport of revision 2024-11-05: one stream brings every message, and names where ours are posted. */
export class SseChannel implements Channel {
  readonly kind = 'sse'
  revision: string | undefined
  readonly #endpoint: Endpoint
  readonly #receiver: Receiver
  /** Where to post, or why the stream never said. */
  readonly #inbox: Promise<URL | Error>
  #named: URL | undefined

  constructor(endpoint: Endpoint, receiver: Receiver) {
    this.#endpoint = endpoint
    this.#receiver = receiver
    this.#inbox = new Promise((resolve) => this.#listen(resolve))
  }

  send(message: Message): Promise<void> {
    return this.#post(message, JSON.stringify(message))
  }

  close(): Promise<void> {
    return this.#endpoint.close()
  }

  async #post(message: Message, body: string): Promise<void> {
    const url = this.#named ?? (await this.#inbox)
    const headers: Record<string, string> = { 'content-type': 'application/json' }
    if (this.revision) headers['mcp-protocol-version'] = this.revision
    const failure = url instanceof URL ? await this.#endpoint.deliver({ method: 'POST', url, headers, body }) : url
    if (!failure) return
    const cause = this.revision ? inSession(failure) : failure
    const id = requestIdOf(message)
    if (id !== undefined) this.#receiver.reject(id, cause)
    if (cause instanceof Fault && detailsOf(cause).unsent) this.#receiver.stale(cause.with({ unsent: false }))
  }

  #listen(settle: (inbox: URL | Error) => void): void {
    const { url, settings } = this.#endpoint
    const read = eventReader(settings.maxMessageBytes, {
      onEvent: ({ event = 'message', data }) => {
        if (event === 'message') for (const message of messagesIn(data)) this.#receiver.receive(message)
        if (event !== 'endpoint') return
        const inbox = URL.parse(data, url)
        if (inbox?.origin !== url.origin) {
          throw new Fault('SERVER_ERROR', 'it wants messages posted to another origin', { remedy: 'Check its `url`.' })
        }
        this.#named = inbox
        settle(inbox)
      },
    })
    this.#endpoint.exchange(
      { method: 'GET', headers: { accept: 'text/event-stream' } },
      {
        open: (_status, headers) => {
          if (isEventStream(headers)) return read
          throw new Fault('SERVER_ERROR', 'its reply is not a stream of events', { remedy: 'Check its `url`.' })
        },
        end: (failure = new Fault('SERVER_DISCONNECTED', 'it ended its stream of events')) =>
          this.#named ? this.#receiver.broken(failure) : settle(failure),
      },
    )
  }
}
