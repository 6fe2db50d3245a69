import { inspect } from 'node:util'

// The catalog lives in the lowest layer so that every package throws the same class. Core re-exports it.

/** The code of every error that Plugboard throws or returns. docs/errors.md gives each one's cause and remedy. */
export type ErrorCode =
  // Naming
  | 'INVALID_STRATEGY'
  // Plugins and services
  | 'INVALID_PLUGIN'
  | 'INVALID_CONFIG'
  | 'PLUGIN_ID_TAKEN'
  | 'PLUGIN_FAILED'
  | 'PLUGIN_UNLOADED'
  | 'NOT_READY'
  | 'SERVICE_TAKEN'
  | 'SERVICE_MISSING'
  | 'NOT_INJECTABLE'
  // Tools
  | 'INVALID_TOOL'
  | 'TOOL_NAME_TAKEN'
  | 'NAMESPACE_TAKEN'
  | 'UNKNOWN_TOOL'
  | 'INVALID_ARGUMENTS'
  | 'TOOL_DENIED'
  | 'TOOL_FAILED'
  | 'TOOL_TIMEOUT'
  | 'TOOL_CANCELLED'
  | 'TOOL_UNLOADED'
  | 'BINDING_RELEASED'
  // MCP servers
  | 'UNKNOWN_SERVER'
  | 'SERVER_START_FAILED'
  | 'SERVER_START_TIMEOUT'
  | 'SERVER_DISCONNECTED'
  | 'SERVER_ERROR'
  | 'INVALID_RESULT'
  | 'MESSAGE_TOO_LARGE'
  | 'LOGIN_REQUIRED'
  | 'LOGIN_FAILED'
  // Config files and plugin modules
  | 'CONFIG_UNREADABLE'
  | 'CONFIG_UNTRUSTED'
  | 'CONFIG_UNSUPPORTED'
  | 'VARIABLE_UNSET'
  | 'MODULE_FAILED'
  // Models, threads and skills
  | 'ILLEGAL_TOOL_NAME'
  | 'MODEL_FAILED'
  | 'TURN_CANCELLED'
  | 'UNKNOWN_THREAD'
  | 'THREAD_BUSY'
  | 'THREAD_UNREADABLE'
  | 'INVALID_SKILL'
  | 'UNKNOWN_SKILL'
  // Anywhere
  | 'INVALID_USAGE'
  | 'LIMIT_EXCEEDED'
  | 'LISTEN_FAILED'
  | 'STORAGE_FAILED'
  | 'CHECK_FAILED'

/** An error of Plugboard's own. Branch on `code`; `message` names the plugin or server, the cause and the remedy. */
export class PlugboardError extends Error {
  override readonly name = 'PlugboardError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** The message of anything that was thrown, which need not be an `Error`. */
export function messageOf(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.message
  return typeof thrown === 'string' ? thrown : inspect(thrown)
}
