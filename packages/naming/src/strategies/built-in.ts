import { distinct } from '../identity.ts'
import type { NamedTool, NamingStrategy, RawTool } from '../strategy.ts'
import type { Trace, Watcher } from '../trace.ts'

/** What Plugboard knows of a strategy of its own. It keeps the contract in any order, so its input needs no sorting. */
export interface Rule {
  /** Names distinct tools, in input order. */
  name(tools: readonly RawTool[], watcher: Watcher): NamedTool[]
  /** Servers with the same answer are named one way when alone and another way when two or more. */
  crowdOf?(server: string): string
  /** How a server's names and pairs always start. Only a rule that looks at the whole catalog needs to say. */
  prefixOf?(server: string): string
}

// Keyed by the object, so that `{ ...dsh, assign }` is a user's strategy like any other.
const rules = new Map<NamingStrategy, Rule>()

export function builtIn(id: string, maxLength: number, rule: Rule): NamingStrategy {
  const assign = (tools: readonly RawTool[], trace?: Trace) => rule.name(distinct(tools), { trace })
  // Not enumerable, so that `{ ...dsh, assign }` does not inherit a promise that its own `assign` may not keep.
  const strategy = Object.freeze(
    Object.defineProperty({ id, maxLength, assign }, 'independent', { value: !rule.crowdOf }),
  )
  rules.set(strategy, rule)
  return strategy
}

export function ruleOf(strategy: NamingStrategy): Rule | undefined {
  return rules.get(strategy)
}
