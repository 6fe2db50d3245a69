// A host in a process of its own. Its argument is a list of configs; it then reads one command from its input.
import { once } from 'node:events'
import { createHost } from '@plugboard/core'
import { type McpClientConfig, McpServers, mcpClient } from '../../src/index.ts'

const configs: McpClientConfig[] = JSON.parse(process.argv[2] ?? '')
const host = createHost()
await Promise.all(configs.map((config) => host.load(mcpClient, config)))
const calls = configs.map(({ serverName }) => host.tools.call({ server: serverName, tool: 'echo' }, { text: 'hi' }))
console.log(
  JSON.stringify({
    results: await Promise.all(calls),
    pids: host
      .get(McpServers)
      .list()
      .map(({ pid }) => pid),
    handlers: ['SIGINT', 'SIGTERM', 'SIGHUP'].flatMap((signal) => process.listeners(signal as 'SIGINT')).length,
  }),
)
const [command] = await once(process.stdin, 'data')
if (String(command) === 'exit') process.exit()
await host.dispose()
