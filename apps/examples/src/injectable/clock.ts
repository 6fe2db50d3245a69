import { definePlugin, defineService } from 'plugboard'
import { z } from 'zod'

export interface Clock {
  now(): number
}

/** The real clock serves unless someone, such as a test or the plugin below, provides another. */
export const Clock = defineService<Clock>('Clock', { default: () => Date })

export default definePlugin({
  name: 'manual-clock',
  apply(ctx) {
    let now = 0
    ctx.provide(Clock, { now: () => now })
    ctx.tools.register({
      name: 'advance',
      description: 'Moves the clock forward.',
      input: z.object({ seconds: z.number() }),
      execute({ seconds }) {
        now += seconds * 1000
      },
    })
  },
})
