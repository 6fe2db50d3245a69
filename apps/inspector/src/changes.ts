/** Counts changes to the host, so that the page can wait for the next one. */
export class Changes {
  version = 0
  readonly #waiting = new Set<() => void>()

  note(): void {
    this.version++
    for (const wake of this.#waiting) wake()
  }

  /** Resolves at the next change, after `ms`, or when `signal` aborts, whichever is first. */
  next(ms: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer)
        signal.removeEventListener('abort', wake)
        this.#waiting.delete(wake)
        resolve()
      }
      const timer = setTimeout(wake, ms)
      signal.addEventListener('abort', wake)
      this.#waiting.add(wake)
    })
  }
}
