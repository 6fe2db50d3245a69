export type { McpClientConfig, OAuthConfig, ReconnectConfig } from './config.js'
export { type LoginOptions, type LoginResult, login } from './login.js'
export { mcpClient } from './plugin.js'
export { McpServers } from './servers.js'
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
} from './types.js'
