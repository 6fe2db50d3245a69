export type { HttpConfig, McpServerConfig } from './config.js'
export { HostedServer, mcpServer } from './plugin.js'
export { type ReservedStdout, reserveStdout } from './transports/stdout.js'
