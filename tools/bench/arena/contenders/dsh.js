import { Context } from '@deepseek-ai/cordis'
import * as mcpClient from '@deepseek-ai/dsh-mcp-client'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import ToolRuntime from '@deepseek-ai/dsh-tools'

export async function connect(servers) {
  const ctx = new Context()
  await ctx.plugin(SystemPrompt)
  await ctx.plugin(ToolRuntime)
  const load = ({ name, ...how }) =>
    ctx.plugin(mcpClient, { serverName: name, transport: how.url ? 'streamable-http' : 'stdio', ...how })
  await Promise.all(servers.map(load))
  const { signal } = new AbortController()
  let calls = 0
  const execute = (args) =>
    ctx.tools.execute({ callId: `${calls++}`, name: 'mcp__s0__tool_0', arguments: args, signal })
  return {
    tools: ctx.tools.schemas().length,
    call: async (args) => (await execute(args)).content[0].text,
    close: () => ctx.fiber.dispose(),
  }
}

export function kernel(effect) {
  const root = new Context()
  const plugin = { name: 'trivial', apply: (ctx) => void ctx.effect(effect) }
  return { mount: () => root.plugin(plugin), dispose: () => root.fiber.dispose() }
}
