// An MCP server for `plugboard demo`: `demo-server NAME TOOL`. Its one tool says who was called, and by what name.
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'

const [name = 'basic-server', tool = 'lookup'] = process.argv.slice(2)
const server = new Server({ name, version: '1.0.0' }, { capabilities: { tools: {} } })

server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: [{ name: tool, description: 'Says which server answered.', inputSchema: { type: 'object' } }],
}))

server.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
  content: [{ type: 'text', text: `${name} (pid ${process.pid}) heard "${params.name}"` }],
  isError: params.name !== tool,
}))

await server.connect(new StdioServerTransport())
