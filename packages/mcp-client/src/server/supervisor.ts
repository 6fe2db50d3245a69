import { setTimeout as sleep } from 'node:timers/promises'
import { PlugboardError } from '@plugboard/core'
import type { Settings } from '../config.ts'
import { detailsOf, Fault } from '../fault.ts'
import type { Connection } from '../protocol/connection.ts'
import type { Diagnostics } from './diagnostics.ts'

/** A connection that lasts this long has ended a crash loop, and earns a fresh budget of attempts. */
const STABLE_MS = 10_000

type State =
  | { readonly is: 'idle' }
  | { readonly is: 'connecting' | 'reconnecting'; readonly cause?: PlugboardError }
  | { readonly is: 'ready'; readonly connection: Connection; readonly since: number }
  | { readonly is: 'failed'; readonly cause: PlugboardError }

interface Duties {
  /** Makes a connection that has yet to be opened, and that reports to `lost` when it can take no more requests. */
  create(lost: (cause: Error) => void): Connection
  /** Finishes starting an open connection. */
  prepare(connection: Connection): Promise<void>
  changed(): void
}

/** Keeps one server connected, from its first start until it is stopped or its budget of attempts runs out. */
export class Supervisor {
  state: State = { is: 'idle' }
  /** The connection that is ready or being opened. */
  latest: Connection | undefined

  readonly #settings: Settings
  readonly #diagnostics: Diagnostics
  readonly #duties: Duties
  /** Those that have yet to close: `latest`, and any that were lost but still owe answers. */
  readonly #connections = new Set<Connection>()
  readonly #halted = new AbortController()
  #waiters: { resolve(connection: Connection): void; reject(cause: unknown): void }[] = []
  #attempts = 0

  constructor(settings: Settings, diagnostics: Diagnostics, duties: Duties) {
    this.#settings = settings
    this.#diagnostics = diagnostics
    this.#duties = duties
  }

  /** Runs `work` when the server is ready, and once more on a new connection if the server cannot have heard it. */
  use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const first = this.state.is === 'ready' ? work(this.state.connection) : this.ready().then(work)
    return first.catch((thrown) => (detailsOf(thrown).unsent ? this.ready().then(work) : Promise.reject(thrown)))
  }

  /** The ready connection, when there is one. It starts an idle server. */
  ready(): Promise<Connection> {
    return new Promise((resolve, reject) => {
      if (this.state.is === 'ready') return resolve(this.state.connection)
      if (this.state.is === 'failed') throw this.state.cause
      this.#halted.signal.throwIfAborted()
      this.#waiters.push({ resolve, reject })
      if (this.state.is === 'idle') void this.#start()
    })
  }

  /** Gives up connecting, now and later. A ready connection stays open for the calls that are draining. */
  halt(): void {
    const reason = new PlugboardError('TOOL_UNLOADED', `${this.#diagnostics.subject} has been unloaded.`)
    this.#halted.abort(reason)
    for (const waiter of this.#waiters.splice(0)) waiter.reject(reason)
    if (this.state.is !== 'ready') void this.latest?.close(reason)
  }

  /** Resolves when every connection is closed and every process is gone. */
  async close(): Promise<void> {
    this.halt()
    await Promise.all(Array.from(this.#connections, (connection) => connection.close(this.#halted.signal.reason)))
  }

  async #start(): Promise<void> {
    // The process comes first: it boots while everything else is done, and listeners can see its pid.
    const connecting = this.#connect()
    this.#enter({ is: 'connecting' })
    try {
      await connecting
    } catch (thrown) {
      const { command, url = '' } = this.#settings
      const where = this.#diagnostics.clean(command ?? new URL(url).origin)
      const recode = { SERVER_DISCONNECTED: 'SERVER_START_FAILED', SERVER_ERROR: 'SERVER_START_FAILED' } as const
      const lead = `${this.#diagnostics.subject} (${where}) did not start`
      this.#enter({
        is: 'failed',
        cause: this.#diagnostics.explain(lead, this.#diagnostics.withStrayText(thrown), recode),
      })
    }
  }

  async #connect(): Promise<void> {
    const connection = this.#duties.create((cause) => {
      const { state } = this
      if (state.is === 'ready' && state.connection === connection) void this.#recover(state, cause)
    })
    this.latest = connection
    this.#connections.add(connection)
    void connection.closed.then(() => this.#connections.delete(connection))

    const { startupTimeoutMs } = this.#settings
    const timer = setTimeout(() => {
      const remedy = 'Check that it is an MCP server, or raise startupTimeoutMs.'
      const details = { remedy, stderr: this.#diagnostics.stderr.read() }
      void connection.close(new Fault('SERVER_START_TIMEOUT', `it was not ready after ${startupTimeoutMs} ms`, details))
    }, startupTimeoutMs)
    try {
      await connection.open()
      await this.#duties.prepare(connection)
      connection.putInService()
    } catch (thrown) {
      await connection.close(thrown as Error)
      throw thrown
    } finally {
      clearTimeout(timer)
    }
    this.#enter({ is: 'ready', connection, since: performance.now() })
  }

  async #recover({ connection, since }: State & { is: 'ready' }, loss: Error): Promise<void> {
    const { enabled, initialDelayMs, maxDelayMs, maxAttempts } = this.#settings.reconnect
    const { signal } = this.#halted
    const explain = (lead: string, thrown: unknown): PlugboardError =>
      this.#diagnostics.explain(`${this.#diagnostics.subject} ${lead}`, thrown)
    if (performance.now() - since >= STABLE_MS) this.#attempts = 0
    // A server that has only forgotten our session gets a new one at once, and outside the budget.
    let renewing = detailsOf(loss).expired
    let cause: unknown = loss

    while (renewing || (enabled && this.#attempts < maxAttempts && !(cause instanceof PlugboardError))) {
      this.#enter({ is: 'reconnecting', cause: explain('is reconnecting', cause) })
      try {
        if (!renewing) {
          const ceiling = Math.min(initialDelayMs * 2 ** Math.min(this.#attempts++, 31), maxDelayMs)
          await sleep(ceiling * (0.5 + Math.random() / 2), undefined, { signal })
        }
        // The old process may hold a port or a lock.
        if (this.#settings.command) await connection.closed
        if (!signal.aborted) await this.#connect()
        return
      } catch (thrown) {
        if (signal.aborted) return
        cause = thrown
        renewing = false
      }
    }
    const lead = this.#attempts > 0 ? `was given up after ${this.#attempts} attempts to reconnect` : 'was lost'
    this.#enter({ is: 'failed', cause: explain(lead, cause) })
  }

  #enter(state: State): void {
    if (this.#halted.signal.aborted) {
      // Nobody is told, but a lost connection must not be handed out again.
      this.state = { is: 'idle' }
      return
    }
    this.state = state
    if (state.is === 'ready') for (const waiter of this.#waiters.splice(0)) waiter.resolve(state.connection)
    if (state.is === 'failed') for (const waiter of this.#waiters.splice(0)) waiter.reject(state.cause)
    this.#duties.changed()
  }
}
