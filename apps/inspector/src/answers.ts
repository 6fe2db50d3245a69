import { stripVTControlCharacters } from 'node:util'
import { type Context, PlugboardError, type ToolId, type ToolInfo } from '@plugboard/core'
import { McpServers } from '@plugboard/mcp-client'
import { strategies as builtIn, type NamingStrategy } from '@plugboard/naming'
import { CallLog, endOf } from './call-log.ts'
import { catalogOf, definitionOf } from './catalog.ts'
import { Changes } from './changes.ts'
import type { InspectorConfig } from './config.ts'
import { compareDraft, explainDraft } from './lab.ts'
import { PluginTree } from './plugin-tree.ts'
import type { Api } from './protocol.ts'
import { redactorOf, redactStrings } from './redact.ts'
import { textOf } from './result-text.ts'

/** No event tells of new stderr, so the page hears from us this often even when nothing has changed. */
const HEARTBEAT_MS = 1_000

/** `signal` aborts when the page stops waiting. */
export type Answers = {
  [Name in keyof Api]: (
    request: Api[Name]['takes'],
    signal: AbortSignal,
  ) => Api[Name]['gives'] | Promise<Api[Name]['gives']>
}

/** Starts watching the host, and gives the answer to each of the page's requests. */
export function watchHost(ctx: Context, config: InspectorConfig): Answers {
  const changes = new Changes()
  const changed = (): void => changes.note()
  let catalogVersion = 0
  ctx.on('tools/changed', () => catalogVersion++)
  for (const event of ['tools/changed', 'plugin/state', 'mcp/status', 'mcp/removed'] as const) ctx.on(event, changed)

  const tree = new PluginTree(ctx, config.host, ({ id, name }) => id === ctx.id && name === 'inspector')
  const calls = new CallLog(ctx, changed)
  const servers = ctx.get(McpServers)
  const strategies = (): Map<string, NamingStrategy> =>
    new Map([...Object.values(builtIn), ...(config.strategies ?? []), ctx.tools.naming].map((one) => [one.id, one]))
  const toolOf = ({ server, tool }: ToolId): ToolInfo => {
    const found = ctx.tools.list().find((info) => info.tool === tool && info.server === server)
    if (!found) throw new PlugboardError('UNKNOWN_TOOL', `Tool "${tool}" has left the catalog. Choose another.`)
    return found
  }

  return {
    async state({ after }, signal) {
      if (after === changes.version) await changes.next(HEARTBEAT_MS, signal)
      return {
        version: changes.version,
        catalogVersion,
        naming: ctx.tools.naming.id,
        plugins: tree.list(),
        servers: servers.list().map(({ name, status, cause, setAside }) => ({
          name,
          status,
          cause: cause?.message,
          setAside: setAside.length,
        })),
        calls: calls.list(),
      }
    },

    plugin: ({ key, action }) => tree.act(key, action).then(() => null),

    server({ name }) {
      const server = servers.get(name)
      if (!server) throw new PlugboardError('UNKNOWN_SERVER', `Server "${name}" has left the host.`)
      const { endpoint, pid, protocol, setAside, warnings, stderr } = server
      // Masked again once the colours are out, since those can part a secret.
      const said = redactStrings({ setAside, warnings, stderr: stripVTControlCharacters(stderr) }, redactorOf([server]))
      return { endpoint, pid, protocol, ...said }
    },

    catalog: () => catalogOf(ctx.tools.list(), servers),

    tool: (id) => definitionOf(toolOf(id), servers),

    async call({ args, ...id }, signal) {
      // Any tool can print any server's secrets, as by reading the config file. Its own server's come first, to be
      // found whole, and are taken now, since a reload during the call would bring other ones.
      const known = servers.list().sort((a, b) => Number(b.name === id.server) - Number(a.name === id.server))
      const { server, tool } = toolOf(id)
      const start = performance.now()
      const result = await ctx.tools.call({ server, tool }, args, { signal })
      const ms = performance.now() - start
      return { ...endOf(result, ms), ...textOf(result, redactorOf([...new Set([...known, ...servers.list()])])) }
    },

    compare: (draft) => compareDraft(draft, [...strategies().values()]),

    explain({ strategy: id, target, ...draft }) {
      const strategy = strategies().get(id)
      if (!strategy) throw new PlugboardError('INVALID_STRATEGY', `There is no strategy "${id}". Choose another.`)
      return explainDraft(draft, strategy, target)
    },
  }
}
