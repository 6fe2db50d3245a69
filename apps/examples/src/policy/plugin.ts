import { definePlugin } from 'plugboard'
import { z } from 'zod'

/** Lets tools read freely, asks before any other call, refuses the forbidden ones, and logs what ran. */
export const policy = definePlugin({
  name: 'policy',
  config: z.object({ forbid: z.array(z.object({ server: z.string(), tool: z.string() })) }),
  apply(ctx, { forbid }) {
    ctx.tools.guard((call) => {
      // Rules go by raw names, so no rename lets a tool slip past.
      if (forbid.some(({ server, tool }) => server === call.server && tool === call.tool)) {
        return { decision: 'deny', reason: 'It is on the forbidden list.' }
      }
      // A server can claim anything, so its hint counts only if the user has vouched for it.
      return call.trustAnnotations && call.annotations?.readOnlyHint ? 'allow' : 'ask'
    })

    ctx.tools.use(async (call, next) => {
      const result = await next()
      ctx.log.info(`${call.name} ${result.isError ? 'failed' : 'ran'}`)
      return result
    })
  },
})
