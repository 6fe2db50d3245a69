import type { NamingStrategy } from '../strategy.ts'
import { codex } from './codex.ts'
import { dsh } from './dsh.ts'
import { stable } from './stable.ts'

/** The id of a built-in strategy. */
export type StrategyId = 'codex' | 'dsh' | 'stable'

/** The built-in strategies by id. It inherits nothing, so any text is safe to look up. */
export const strategies: Readonly<Record<StrategyId, NamingStrategy>> = Object.freeze(
  Object.setPrototypeOf({ codex, dsh, stable }, null),
)
