const MIN_GAP_MS = 25
const MAX_GAP_MS = 2_000

/** Runs `work` after each `poke`, one run at a time. Pokes merge, and while they keep coming the runs spread out. */
export class Pacer {
  readonly #work: () => unknown
  #state: 'resting' | 'scheduled' | 'running' | 'poked while running' | 'stopped' = 'resting'
  #timer: NodeJS.Timeout | undefined
  #gapMs = MIN_GAP_MS
  #lastRunAt = -Infinity

  constructor(work: () => unknown) {
    this.#work = work
  }

  poke(): void {
    if (this.#state === 'running') this.#state = 'poked while running'
    if (this.#state !== 'resting') return
    const busy = performance.now() - this.#lastRunAt < this.#gapMs
    this.#gapMs = busy ? Math.min(this.#gapMs * 2, MAX_GAP_MS) : MIN_GAP_MS
    this.#state = 'scheduled'
    this.#timer = setTimeout(() => this.#run(), busy ? this.#gapMs : 0)
  }

  stop(): void {
    this.#state = 'stopped'
    clearTimeout(this.#timer)
  }

  async #run(): Promise<void> {
    this.#state = 'running'
    await this.#work()
    this.#rest()
  }

  #rest(): void {
    if (this.#state === 'stopped') return
    const again = this.#state === 'poked while running'
    this.#state = 'resting'
    this.#lastRunAt = performance.now()
    if (again) this.poke()
  }
}
