import type { ToolInfo } from '@plugboard/core'
import type { Catalog } from './protocol.js'

const SUMMARY_LENGTH = 200

/** The tools without their schemas, and the size of what a model is sent for each server. */
export function catalogOf(tools: readonly ToolInfo[]): Catalog {
  const sizes = new Map<string | undefined, Catalog['sizes'][number]>()
  for (const { server, name, description, inputSchema } of tools) {
    const size = sizes.get(server) ?? { server, tools: 0, bytes: 0 }
    size.tools++
    size.bytes += Buffer.byteLength(JSON.stringify({ name, description, inputSchema }))
    sizes.set(server, size)
  }
  return {
    tools: tools.map(({ name, server, tool, description }) => ({
      name,
      server,
      tool,
      summary: description.slice(0, SUMMARY_LENGTH),
    })),
    sizes: [...sizes.values()].sort((a, b) => b.bytes - a.bytes),
  }
}
