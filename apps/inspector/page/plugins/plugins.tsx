import type { Catalog, HostState, PluginNode } from '../../src/protocol.ts'
import { counted } from '../format.ts'
import { Empty, Panel } from '../parts/basics.tsx'
import { Branches } from './branches.tsx'
import { ServerCard } from './server-card.tsx'

/** With more servers than this, each starts folded. */
const FEW = 6

export function Plugins({ state, catalog }: { state: HostState; catalog: Catalog }) {
  const { plugins, servers } = state
  const tools = new Map(catalog.sizes.map((size) => [size.server, size.tools]))
  const ready = servers.filter(({ status }) => status === 'ready').length
  const bridged = catalog.tools.length - (tools.get(undefined) ?? 0)
  const totals = `${ready} of ${Math.max(servers.length, countBridges(plugins))} ready · ${counted(bridged, 'tool')}`
  return (
    <>
      <Panel name="tree" title="Plugin tree">
        <div class="scroll">
          <Branches nodes={plugins} />
        </div>
      </Panel>
      <Panel name="servers" title="MCP servers" aside={<span class="muted">{totals}</span>}>
        <div class="scroll">
          {servers.length === 0 && <Empty title="No servers">Each MCP server that the host loads appears here.</Empty>}
          {servers.map((server) => (
            <ServerCard
              key={server.name}
              server={server}
              tools={tools.get(server.name) ?? 0}
              startOpen={servers.length <= FEW}
            />
          ))}
        </div>
      </Panel>
    </>
  )
}

/** A server that is still starting, or never started, is known only to the tree. */
function countBridges(nodes: readonly PluginNode[]): number {
  const own = nodes.filter(({ name, state }) => name === 'mcp-client' && state !== 'unloaded').length
  return nodes.reduce((sum, { children }) => sum + countBridges(children), own)
}
