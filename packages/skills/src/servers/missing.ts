import type { Context } from '@plugboard/core'
import { type McpEndpoint, McpServers } from '@plugboard/mcp-client'
import type { SkillServer } from '../types.js'

/** Those of `needed` whose command or URL no server has, whatever its name and whether or not it is alive. */
export function missingAmong(ctx: Context, needed: readonly SkillServer[]): SkillServer[] {
  if (needed.length === 0) return []
  const configured = ctx.get(McpServers).list()
  return needed.filter((server) => !configured.some(({ endpoint }) => serves(endpoint, server)))
}

/** A user may add arguments of their own, such as a folder or a key, after those that the skill names. */
function serves(endpoint: McpEndpoint, server: SkillServer): boolean {
  if ('url' in server) return endpoint.kind === 'http' && startsWith(partsOf(endpoint.url), partsOf(server.url))
  if (endpoint.kind !== 'stdio' || endpoint.command !== server.command) return false
  return startsWith(endpoint.args, server.args ?? [])
}

/** The last part marks the end, so that a URL matches only as a whole. */
function partsOf(url: string): string[] {
  const { origin, pathname } = new URL(url)
  return [origin, ...pathname.split('/').filter(Boolean), '/']
}

/** An endpoint shows `***` for what looks like a key, which then stands for anything. */
function startsWith(shown: readonly string[], wanted: readonly string[]): boolean {
  return wanted.every((part, index) => {
    const [before = '', ...after] = shown[index]?.split('***') ?? []
    return after.length > 0 ? part !== '/' && part.startsWith(before) : part === shown[index]
  })
}
