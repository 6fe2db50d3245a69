import { defineService, type Plugin, type Service } from '@plugboard/core'
import { configSchema, type McpServerConfig, type Settings } from './config.ts'
import { reserveStdout } from './transports/stdout.ts'

/** The running server. */
export interface HostedServer {
  /** Where it listens and the bearer token that it wants, unless it is on stdio. */
  readonly http?: { readonly url: string; readonly token: string }
  /** Resolves when it has stopped, at end of input or on unload, and every thread's processes are gone. */
  readonly closed: Promise<void>
}

/** The token of the `HostedServer` service, which the `mcpServer` plugin provides. */
export const HostedServer: Service<HostedServer> = defineService<HostedServer>('HostedServer')

/** Offers agent threads to MCP clients as two tools, `run` and `continue`. Each thread has a host of its own. */
export const mcpServer: Plugin<McpServerConfig, Settings> = {
  name: 'mcp-server',
  config: configSchema,
  exclusive: true,
  async apply(ctx, settings) {
    // Before the first `await`, so that a plugin that loads beside this one cannot print first.
    if (!settings.http) ctx.effect(() => reserveStdout().release)
    const { serve } = await import('./serve.ts')
    ctx.provide(HostedServer, await serve(ctx, settings))
  },
}
