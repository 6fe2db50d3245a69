import { createHost, definePlugin } from 'plugboard'
import { mcpClient } from 'plugboard/mcp-client'

export async function connect(servers, { start }) {
  const host = createHost()
  await Promise.all(servers.map(({ name, ...how }) => host.load(mcpClient, { serverName: name, ...how, start })))
  return {
    tools: host.tools.list().length,
    call: async (args) => (await host.tools.call('mcp__s0__tool_0', args)).content[0].text,
    close: () => host.dispose(),
  }
}

export function kernel(effect) {
  const host = createHost()
  const plugin = definePlugin({ name: 'trivial', apply: (ctx) => void ctx.effect(effect) })
  return { mount: () => host.load(plugin), dispose: () => host.dispose() }
}
