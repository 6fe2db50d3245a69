import type { NamingStrategy } from '../strategy.js'
import { codex } from './codex.js'
import { dsh } from './dsh.js'
import { stable } from './stable.js'

/** The id of a built-in strategy. */
export type StrategyId = 'codex' | 'dsh' | 'stable'

/** The built-in strategies by id. It inherits nothing, so any text is safe to look up. */
export const strategies: Readonly<Record<StrategyId, NamingStrategy>> = Object.freeze(
  Object.setPrototypeOf({ codex, dsh, stable }, null),
)
