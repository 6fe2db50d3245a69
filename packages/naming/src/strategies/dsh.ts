import { distinct } from '../identity.js'
import type { NamingStrategy, RawTool } from '../strategy.js'
import { TAG_LENGTH, tagOf } from '../tag.js'

const MAX_LENGTH = 64

/** DeepSeek Harness's names: at most 64 characters, each from its own server and tool alone. Two tools can tie. */
export const dsh: NamingStrategy = Object.freeze({
  id: 'dsh',
  maxLength: MAX_LENGTH,
  assign: (tools: readonly RawTool[]) =>
    distinct(tools).map(({ server, tool }) => ({ server, tool, name: nameOf(server, tool) })),
})

function nameOf(server: string, tool: string): string {
  const joined = `mcp__${server}__${tool}`
  const cleaned = joined.replace(/[^\w-]/g, '_')
  if (cleaned === joined && joined.length <= MAX_LENGTH) return joined
  return cleaned.slice(0, MAX_LENGTH - TAG_LENGTH) + tagOf('sha256', `${server}\0${tool}`)
}
