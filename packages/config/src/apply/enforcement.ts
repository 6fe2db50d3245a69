import { type Context, defineService, type Service, type ToolCall, type Undo, type Verdict } from '@plugboard/core'
import { coversServer, formatRule, matchRule, type Rule } from '../rules.ts'

/** The rules in force on a host. */
export interface Rules {
  /** Those of every config that is applied to it. Read them for each call, since they change. */
  list(): readonly Rule[]
}

const enforcements: Service<Set<Enforcement>> = defineService('RuleSets', { default: () => new Set() })

/** The token of the `Rules` service, which needs no provider. */
export const Rules: Service<Rules> = defineService<Rules>('Rules', {
  default(host) {
    const all = host.get(enforcements)
    return { list: () => [...all].flatMap((enforcement) => enforcement.inForce) }
  },
})

/** One applied config's rules, and the one guard that enforces them through every change. */
export class Enforcement {
  readonly ctx: Context
  inForce: readonly Rule[] = []
  #wanted: readonly Rule[] = []
  #guard: Undo | undefined

  constructor(ctx: Context) {
    this.ctx = ctx
    const all = ctx.get(enforcements)
    ctx.expose(() => {
      all.add(this)
      return () => void all.delete(this)
    })
  }

  /** New rules hold at once. Old restrictions stay until `relax`, as the servers that they were for are still there. */
  tighten(rules: readonly Rule[]): void {
    const fresh = new Set(rules.map(keyOf))
    this.#wanted = rules
    this.inForce = [...rules, ...this.inForce.filter((rule) => rule.decision !== 'allow' && !fresh.has(keyOf(rule)))]
    if (rules.length > 0) this.#guard ??= this.ctx.tools.guard((call) => this.#judge(call))
  }

  /** Drops the old restrictions, except on servers that could not be changed and so still run as they did. */
  relax(stale: readonly string[]): void {
    const old = this.inForce.slice(this.#wanted.length)
    this.inForce = [...this.#wanted, ...old.filter((rule) => stale.some((server) => coversServer(rule, server)))]
  }

  #judge(call: ToolCall): Verdict {
    const rule = matchRule(this.inForce, call)
    if (!rule || rule.decision === 'allow') return 'allow'
    return { decision: rule.decision, reason: `The config has the ${rule.decision} rule "${formatRule(rule)}".` }
  }
}

function keyOf({ decision, server, tool }: Rule): string {
  return JSON.stringify([decision, server, tool])
}
