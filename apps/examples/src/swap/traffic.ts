import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Toolset } from 'plugboard'

/** Keeps eight callers busy on one tool until `stop()`, which says how often each answer, or error, came back. */
export function startTraffic(tools: Toolset, name: string) {
  const tally: Record<string, number> = {}
  let running = true

  const callers = Array.from({ length: 8 }, async () => {
    while (running) {
      const [block] = (await tools.call(name)).content
      const answer = block?.type === 'text' ? block.text : 'no text'
      tally[answer] = (tally[answer] ?? 0) + 1
      await nextTurn()
    }
  })

  return {
    async stop() {
      running = false
      await Promise.all(callers)
      return tally
    },
  }
}
