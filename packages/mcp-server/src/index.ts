export type { HttpConfig, McpServerConfig } from './config.ts'
export { HostedServer, mcpServer } from './plugin.ts'
export { type ReservedStdout, reserveStdout } from './transports/stdout.ts'
