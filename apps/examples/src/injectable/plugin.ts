import { definePlugin, inject, injectable } from 'plugboard'
import { Clock } from './clock.ts'

@injectable()
class Stopwatch {
  readonly #clock: Clock
  readonly #started: number

  // Every constructor parameter needs @inject.
  constructor(@inject(Clock) clock: Clock) {
    this.#clock = clock
    this.#started = clock.now()
  }

  get seconds(): number {
    return (this.#clock.now() - this.#started) / 1000
  }

  /** Runs when the plugin that resolved this instance unloads. */
  dispose(): void {
    console.log(`Stopped after ${this.seconds} s`)
  }
}

export default definePlugin({
  name: 'uptime',
  inject: [Clock],
  apply(ctx) {
    const stopwatch = ctx.resolve(Stopwatch)
    ctx.tools.register({
      name: 'uptime',
      description: 'Says how long this plugin has been running.',
      execute: () => ({ seconds: stopwatch.seconds }),
    })
  },
})
