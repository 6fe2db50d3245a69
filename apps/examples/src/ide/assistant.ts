import type { Host } from 'plugboard'
import { agent } from 'plugboard/agent'
import { z } from 'zod'
import { model } from './model.ts'

/** Fills one thread's host. Each thread has its own, so no two share a to-do list. */
export async function setup(host: Host) {
  const todos: string[] = []
  host.tools.register({
    name: 'add_todo',
    description: 'Adds an item to the to-do list, and gives the list.',
    input: z.object({ item: z.string() }),
    execute({ item }) {
      todos.push(item)
      return todos.join('; ')
    },
  })
  // The question travels to the IDE as an MCP elicitation.
  host.tools.guard(() => 'ask')
  await host.load(agent, { model, instructions: 'You keep the to-do list of this project.' })
}
