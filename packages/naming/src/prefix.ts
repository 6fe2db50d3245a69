import { nameCatalog } from './catalog.js'
import { ruleOf } from './strategies/built-in.js'
import type { NamingStrategy, RawTool } from './strategy.js'
import { TAG_LENGTH } from './tag.js'

/**
 * Text that every name of one server's `tools` starts with, whatever else is in the catalog. Two servers can affect
 * each other's names only if one's prefix starts with the other's, so a registry need not rename the rest.
 * It is empty for a strategy that makes no promise.
 */
export function namePrefix(strategy: NamingStrategy, tools: readonly RawTool[]): string {
  const rule = ruleOf(strategy)
  const [first] = tools
  if (!first || !(rule || strategy.independent)) return ''
  if (rule?.prefixOf) return rule.prefixOf(first.server)

  let prefix: string | undefined
  for (const { name, localName } of nameCatalog(strategy, tools)) {
    // Pairs are kept unique too, and say nothing of how a name starts.
    if (localName !== undefined) return ''
    // A tie may cut a name for its tag, and one unit more to keep a character whole.
    prefix ??= name.slice(0, Math.max(0, strategy.maxLength - TAG_LENGTH - 1))
    while (!name.startsWith(prefix)) prefix = prefix.slice(0, -1)
  }
  return prefix ?? ''
}
