import { isDeepStrictEqual } from 'node:util'
import { byName, type Entry } from './catalog.ts'
import type { ToolInfo, ToolsChange } from './types.ts'

/** One tool's entry before and after a publication. */
export interface Move {
  readonly from: Entry | undefined
  readonly to: Entry | undefined
}

/** What `moves` look like from outside, or nothing if nobody could tell. */
export function changeOf(moves: readonly Move[]): ToolsChange | undefined {
  const added: ToolInfo[] = []
  const removed: ToolInfo[] = []
  const updated: ToolInfo[] = []
  const renamed: ToolsChange['renamed'][number][] = []
  for (const { from, to } of moves) {
    if (from && to) {
      const { server, tool, name } = to.info
      if (server !== undefined && name !== from.info.name)
        renamed.push({ server, tool, from: from.info.name, to: name })
      if (!isDeepStrictEqual(from.source.facts, to.source.facts)) updated.push(to.info)
    } else if (to) added.push(to.info)
    else if (from) removed.push(from.info)
  }
  if (added.length + removed.length + updated.length + renamed.length === 0) return undefined
  return {
    added: added.sort(byName),
    removed: removed.sort(byName),
    renamed: renamed.sort((a, b) => (a.to < b.to ? -1 : 1)),
    updated: updated.sort(byName),
  }
}
