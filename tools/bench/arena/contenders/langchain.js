import { MultiServerMCPClient } from '@langchain/mcp-adapters'

export async function connect(servers) {
  const entries = servers.map(({ name, ...how }) => [name, { transport: how.url ? 'http' : 'stdio', ...how }])
  const client = new MultiServerMCPClient({
    mcpServers: Object.fromEntries(entries),
    prefixToolNameWithServerName: true,
  })
  const tools = await client.getTools()
  return { tools: tools.length, call: (args) => tools[0].invoke(args), close: () => client.close() }
}
