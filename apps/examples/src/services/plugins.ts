import { definePlugin, defineService } from 'plugboard'
import { z } from 'zod'

/** All that the two plugins know of each other. */
export const Store = defineService<Map<string, string>>('Store')

export const memoryStore = definePlugin({
  name: 'memory-store',
  apply: (ctx) => ctx.provide(Store, new Map()),
})

export const notes = definePlugin({
  name: 'notes',
  inject: [Store],
  apply(ctx) {
    const store = ctx.get(Store)
    ctx.tools.register({
      name: 'remember',
      description: 'Keeps a note on a topic.',
      input: z.object({ topic: z.string(), note: z.string() }),
      execute: ({ topic, note }) => void store.set(topic, note),
    })
    ctx.tools.register({
      name: 'recall',
      description: 'Gives the note on a topic.',
      input: z.object({ topic: z.string() }),
      execute: ({ topic }) => store.get(topic) ?? 'No such note.',
    })
  },
})
