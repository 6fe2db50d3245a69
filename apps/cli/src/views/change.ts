import type { ToolsChange } from '@plugboard/core'
import { paint } from '../terminal/output.ts'

/** A line for each tool that was removed, renamed, added or updated. */
export function changeLines({ added, removed, renamed, updated }: ToolsChange): string[] {
  return [
    ...removed.map(({ name }) => paint('red', `- ${name}`)),
    ...renamed.map(({ from, to }) => paint('yellow', `~ ${from} → ${to}`)),
    ...added.map(({ name }) => paint('green', `+ ${name}`)),
    ...updated.map(({ name }) => paint('cyan', `* ${name} (updated)`)),
  ]
}
