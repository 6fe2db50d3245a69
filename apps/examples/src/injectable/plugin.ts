import { definePlugin, defineService, inject, injectable } from 'plugboard'

interface Clock {
  now(): number
}

/** The real clock serves unless someone, such as a test, provides another. */
export const Clock = defineService<Clock>('Clock', { default: () => Date })

@injectable()
class Stopwatch {
  readonly #started: number

  // Every constructor parameter needs @inject.
  constructor(@inject(Clock) private readonly clock: Clock) {
    this.#started = clock.now()
  }

  get seconds(): number {
    return (this.clock.now() - this.#started) / 1000
  }

  /** Runs when the plugin that resolved this instance unloads. */
  dispose(): void {
    console.log(`Stopped after ${this.seconds} s`)
  }
}

export const uptime = definePlugin({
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
