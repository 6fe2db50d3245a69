// An entry point for core's registry. It is not published.
import { ruleOf } from './strategies/built-in.ts'
import type { NamingStrategy } from './strategy.ts'

/**
 * Text that all of a server's names start with, whatever else is in the catalog. Two servers can affect each other's
 * names only if one's prefix starts with the other's, so a registry need not rename the rest. It is empty for a strategy
 * that makes no such promise.
 */
export function namePrefix(strategy: NamingStrategy, server: string): string {
  return ruleOf(strategy)?.prefixOf?.(server) ?? ''
}
