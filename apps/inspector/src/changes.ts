import { addAbortListener } from 'node:events'

/** Counts changes to the host, so that the page can wait for the next one. */
export class Changes {
  version = 0
  readonly #waiting = new Set<() => void>()

  note(): void {
    this.version++
    for (const wake of this.#waiting) wake()
  }

  /** Resolves at the next change, after `ms`, or when `signal` aborts, whichever is first. */
  async next(ms: number, signal: AbortSignal): Promise<void> {
    const { promise: woken, resolve: wake } = Promise.withResolvers<void>()
    const timer = setTimeout(wake, ms)
    using _listener = addAbortListener(signal, () => wake())
    this.#waiting.add(wake)
    await woken
    clearTimeout(timer)
    this.#waiting.delete(wake)
  }
}
