import type { ToolInfo } from '@plugboard/core'
import { clip, pad, screenWidth, widest, widthOf } from '../terminal/layout.ts'
import { oneLine, paint } from '../terminal/output.ts'

const LEAST_DESCRIPTION = 20

/** A line for each tool: its whole name, and as much of its description as fits. */
export function toolLines(tools: readonly ToolInfo[]): string[] {
  const width = screenWidth()
  const leavesRoom = (name: string): boolean => widthOf(name) + 2 + LEAST_DESCRIPTION <= width
  const column = widest(tools.map(({ name }) => oneLine(name)).filter(leavesRoom))
  return tools.map((tool) => {
    const name = oneLine(tool.name)
    const description = oneLine(
      tool.description
        .slice(0, width * 8)
        .trim()
        .replace(/\s+/g, ' '),
    )
    if (description === '' || !leavesRoom(name)) return name
    return `${pad(name, column)}  ${paint('dim', clip(description, width - column - 2))}`
  })
}
