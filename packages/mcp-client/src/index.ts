export type { McpClientConfig, OAuthConfig, ReconnectConfig } from './config.ts'
export { type LoginOptions, type LoginResult, login } from './login.ts'
export { mcpClient } from './plugin.ts'
export { McpServers } from './servers.ts'
export type {
  McpEndpoint,
  McpPrompt,
  McpPromptResult,
  McpRequestOptions,
  McpResource,
  McpResourceContents,
  McpResourceTemplate,
  McpServer,
  McpServerReport,
  McpServerStatus,
  SetAsideTool,
} from './types.ts'
