import { definePlugin, inject, injectable } from 'plugboard'
import { Agent } from 'plugboard/agent'

@injectable()
class Starter {
  constructor(@inject(Agent) readonly agent: Agent) {}
}

// With another copy of Plugboard, `Agent` would be another token, and this would wait for ever.
export default definePlugin({
  name: 'local',
  inject: [Agent],
  apply(ctx) {
    const execute = () => typeof ctx.resolve(Starter).agent.start
    ctx.tools.register({ name: 'local', description: '', execute })
  },
})
