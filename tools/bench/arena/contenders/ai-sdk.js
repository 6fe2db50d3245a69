import { createMCPClient } from '@ai-sdk/mcp'
import { Experimental_StdioMCPTransport as Stdio } from '@ai-sdk/mcp/mcp-stdio'

export async function connect(servers) {
  const open = async ({ url, command, args }) => {
    const client = await createMCPClient({ transport: url ? { type: 'http', url } : new Stdio({ command, args }) })
    return { client, tools: await client.tools() }
  }
  const opened = await Promise.all(servers.map(open))
  const options = { toolCallId: '1', messages: [] }
  return {
    tools: opened.flatMap(({ tools }) => Object.keys(tools)).length,
    call: async (args) => (await opened[0].tools.tool_0.execute(args, options)).content[0].text,
    close: () => Promise.all(opened.map(({ client }) => client.close())),
  }
}
