import { PlugboardError, type ToolInfo } from '@plugboard/core'
import { type ModelApiId, nameCatalog, strategies, whyRefused } from '@plugboard/naming'

/** Throws `ILLEGAL_TOOL_NAME`, naming the server, the tool and a strategy that fits, if `api` would refuse a name. */
export function checkNames(tools: readonly ToolInfo[], api: ModelApiId): void {
  const [first, ...others] = tools.filter(({ name }) => whyRefused(api, name))
  if (!first) return
  const { name, server, tool } = first
  const subject =
    server === undefined ? `The native tool "${name}"` : `Tool "${tool}" of server "${server}", named "${name}",`
  const more = others.length > 0 ? ` ${others.length} more would be refused too.` : ''
  const remedy = server === undefined ? 'Register it under another name.' : strategyFor(tools, api)
  throw new PlugboardError(
    'ILLEGAL_TOOL_NAME',
    `${subject} cannot be offered. ${whyRefused(api, name)}${more} ${remedy}`,
  )
}

function strategyFor(tools: readonly ToolInfo[], api: ModelApiId): string {
  const bridged = tools.flatMap(({ server, tool }) => (server === undefined ? [] : [{ server, tool }]))
  const fitting = Object.values(strategies).find((strategy) =>
    nameCatalog(strategy, bridged).every(({ name }) => !whyRefused(api, name)),
  )
  if (!fitting) return "Leave the tool out with its server's `exclude`."
  return `The naming strategy ${fitting.id} fits: use \`--naming ${fitting.id}\` or \`tools.setNaming(${fitting.id})\`.`
}
