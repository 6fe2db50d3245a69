import type { TurnResult } from '@plugboard/agent'
import { type Logger, PlugboardError } from '@plugboard/core'
import type { Settings } from '../config.ts'
import type { Caller } from './caller.ts'
import { Gate } from './gate.ts'
import { ThreadHost } from './thread-host.ts'

/** A prompt for a stored thread, or with no id for a new one. */
export interface TurnRequest {
  readonly threadId?: string
  readonly prompt: string
}

/** Gives threads their hosts: so many at a time, each kept for a while after its turn. */
export class ThreadPool {
  readonly #settings: Settings
  readonly #log: Logger
  /** A host has a place from before it is set up until its last process is gone. */
  readonly #places: Gate
  readonly #hosts = new Set<ThreadHost>()
  readonly #closing = new Set<ThreadHost>()
  /** The longest idle comes first. */
  readonly #idle = new Map<string, { readonly host: ThreadHost; readonly timer: NodeJS.Timeout }>()
  /** One for each thread that has a call. */
  readonly #lines = new Map<string, Gate>()
  readonly #calls = new Set<AbortController>()
  #stopped: PlugboardError | undefined

  constructor(settings: Settings, log: Logger) {
    this.#settings = settings
    this.#log = log
    this.#places = new Gate(settings.maxLiveThreads)
  }

  async turn(request: TurnRequest, caller: Caller): Promise<TurnResult> {
    if (this.#stopped) throw this.#stopped
    if (this.#calls.size >= this.#settings.maxCalls) {
      const message = `The hosted server has ${this.#calls.size} calls running or waiting, its limit. Try again later.`
      throw new PlugboardError('LIMIT_EXCEEDED', message)
    }
    caller.signal.throwIfAborted()
    const call = new AbortController()
    caller.signal.addEventListener('abort', () => call.abort(caller.signal.reason))
    this.#calls.add(call)
    try {
      return await this.#turn(request, { ...caller, signal: call.signal })
    } catch (error) {
      throw this.#stopped ?? error
    } finally {
      this.#calls.delete(call)
    }
  }

  /** Cancels every call, and resolves when every host is gone. */
  async close(): Promise<void> {
    this.#stopped = new PlugboardError('TURN_CANCELLED', 'The hosted server is stopping. Call again when it is back.')
    for (const call of this.#calls) call.abort(this.#stopped)
    for (const id of this.#idle.keys()) this.#wake(id)
    await Promise.all(this.#hosts.values().map((host) => host.close()))
  }

  async #turn({ threadId, prompt }: TurnRequest, caller: Caller): Promise<TurnResult> {
    const fresh = threadId === undefined ? await this.#open(undefined, caller) : undefined
    const id = fresh?.id ?? (threadId as string)
    return this.#inLine(id, caller, async () => {
      const host = fresh?.host ?? this.#wake(id) ?? (await this.#open(id, caller)).host
      return host.run(id, prompt, caller).finally(() => this.#rest(id, host))
    })
  }

  async #inLine<T>(id: string, caller: Caller, work: () => Promise<T>): Promise<T> {
    const line = this.#lines.getOrInsertComputed(id, () => new Gate(1))
    if (line.isFull) caller.hear({ type: 'waiting', for: 'turn' })
    await line.enter(caller.signal)
    try {
      return await work()
    } finally {
      line.leave()
      if (line.isEmpty) this.#lines.delete(id)
    }
  }

  async #open(id: string | undefined, caller: Caller): Promise<{ id: string; host: ThreadHost }> {
    if (id !== undefined && (await this.#settings.store?.read(id))?.length === 0) {
      throw new PlugboardError('UNKNOWN_THREAD', 'No thread has that id. Check it, or start a new thread.')
    }
    if (this.#places.isFull) caller.hear({ type: 'waiting', for: 'place' })
    const entering = this.#places.enter(caller.signal)
    this.#makeRoom()
    await entering
    const host = new ThreadHost(this.#log)
    this.#hosts.add(host)
    try {
      caller.hear({ type: 'waiting', for: 'setup' })
      return { id: await host.open(this.#settings, id, caller), host }
    } catch (error) {
      void this.#retire(host)
      throw error
    }
  }

  #rest(id: string, host: ThreadHost): void {
    if (this.#stopped) return
    this.#idle.set(id, { host, timer: setTimeout(() => this.#evict(id), this.#settings.idleMs) })
    this.#makeRoom()
  }

  #wake(id: string): ThreadHost | undefined {
    const idle = this.#idle.get(id)
    this.#idle.delete(id)
    clearTimeout(idle?.timer)
    return idle?.host
  }

  /** Evicts idle threads until a place is on its way for every call that waits for one. */
  #makeRoom(): void {
    for (const id of this.#idle.keys()) {
      if (this.#closing.size >= this.#places.waiting) return
      this.#evict(id)
    }
  }

  #evict(id: string): void {
    const host = this.#wake(id)
    if (host) void this.#retire(host)
  }

  async #retire(host: ThreadHost): Promise<void> {
    this.#closing.add(host)
    await host.close()
    this.#closing.delete(host)
    this.#hosts.delete(host)
    this.#places.leave()
  }
}
