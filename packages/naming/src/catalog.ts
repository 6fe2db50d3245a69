import { assignChecked, invalidStrategy } from './checked.js'
import { byIdentity, describeTool } from './identity.js'
import { codex } from './strategies/codex.js'
import { dsh } from './strategies/dsh.js'
import type { NamedTool, NamingStrategy, RawTool, ReservedNames } from './strategy.js'
import { counted, TAG_LENGTH, tagOf } from './tag.js'

/**
 * Names every tool with `strategy`, then tags each name that two tools share or that is reserved. The names are unique,
 * within the strategy's limit and independent of order. The result is in input order, less repeats.
 */
export function nameCatalog(
  strategy: NamingStrategy,
  tools: readonly RawTool[],
  reserved: ReservedNames = [],
): NamedTool[] {
  const named = strategy === codex || strategy === dsh ? strategy.assign(tools) : assignChecked(strategy, tools)
  const held = 'has' in reserved ? reserved : new Set(reserved)
  const taken = new Set<string>()
  const clashed = new Set<string>()
  for (const { name } of named) {
    if (taken.has(name) || held.has(name)) clashed.add(name)
    taken.add(name)
  }
  if (clashed.size === 0) return named
  const tied = [...named.entries()].filter(([, { name }]) => clashed.has(name))
  for (const [index, tool] of tied.sort((a, b) => byIdentity(a[1], b[1]))) {
    if (strategy.maxLength <= TAG_LENGTH) {
      throw invalidStrategy(
        strategy,
        `gave ${describeTool(tool)} a name that is taken, and its maxLength leaves no room for a tag. Raise it above ${TAG_LENGTH}.`,
      )
    }
    const stem = tool.name.slice(0, strategy.maxLength - TAG_LENGTH)
    for (let attempt = 0; ; attempt++) {
      const tag = tagOf('sha256', counted(`${tool.server}\0${tool.tool}`, attempt))
      const name = stem + tag
      if (taken.has(name) || held.has(name)) continue
      taken.add(name)
      const kept = Math.max(0, (tool.localName?.length ?? 0) - (tool.name.length - stem.length))
      named[index] =
        tool.localName === undefined
          ? { ...tool, name }
          : { ...tool, name, localName: tool.localName.slice(0, kept) + tag }
      break
    }
  }
  return named
}
