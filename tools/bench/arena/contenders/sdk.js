import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'

async function transportTo({ url, command, args }) {
  if (!url) return new StdioClientTransport({ command, args })
  const { StreamableHTTPClientTransport } = await import('@modelcontextprotocol/sdk/client/streamableHttp.js')
  return new StreamableHTTPClientTransport(new URL(url))
}

export async function connect(servers) {
  const open = async (server) => {
    const client = new Client({ name: 'bench', version: '1' })
    await client.connect(await transportTo(server))
    return { client, ...(await client.listTools()) }
  }
  const opened = await Promise.all(servers.map(open))
  return {
    tools: opened.flatMap(({ tools }) => tools).length,
    call: async (args) => (await opened[0].client.callTool({ name: 'tool_0', arguments: args })).content[0].text,
    close: () => Promise.all(opened.map(({ client }) => client.close())),
  }
}
