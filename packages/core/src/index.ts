export { type ErrorCode, messageOf, PlugboardError } from '@plugboard/naming'
export { type Answer, Ask, type Question } from './ask.js'
export type { Context } from './context.js'
export type { Events } from './events.js'
export { createHost, type Host, type HostOptions } from './host.js'
export { type Logger, printable } from './log.js'
export type { Undo } from './plugins/effects.js'
export {
  definePlugin,
  type Handle,
  type LoadArguments,
  type LoadOptions,
  type Plugin,
  type PluginState,
} from './plugins/plugin.js'
export { inject, injectable } from './services/injection.js'
export { defineService, type PerConsumer, perConsumer, type Service } from './services/service.js'
export { content } from './tools/output.js'
export type { ContentBlock, ToolResult } from './tools/result.js'
export type {
  ArgsOf,
  Binding,
  CallOptions,
  Guard,
  JsonSchema,
  Middleware,
  Namespace,
  NamespaceOptions,
  NativeTool,
  Progress,
  ServerOutput,
  ServerTool,
  ToolAnnotations,
  ToolArgs,
  ToolCall,
  ToolId,
  ToolInfo,
  ToolInput,
  ToolRun,
  Tools,
  ToolsChange,
  Toolset,
  Verdict,
} from './tools/types.js'
export { version } from './version.js'
