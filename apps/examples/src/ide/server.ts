// The program that an IDE starts. It offers the agent on stdio, as the MCP tools `run` and `continue`.
import { createHost } from 'plugboard'
import { HostedServer, mcpServer } from 'plugboard/mcp-server'
import { setup } from './assistant.ts'

await using host = createHost()
await host.load(mcpServer, { setup })
await host.get(HostedServer).closed
