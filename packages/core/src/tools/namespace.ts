import { PlugboardError } from '@plugboard/naming'
import type { Instance } from '../plugins/instance.js'
import type { Source } from './catalog.js'
import type { Sources } from './namer.js'
import type { ToolResult } from './result.js'
import type { Namespace, NamespaceOptions, ServerOutput, ServerTool } from './types.js'

/** Claims `server` for `owner`. */
export function claimNamespace(owner: Instance, server: string, options: NamespaceOptions): Namespace {
  if (typeof server !== 'string' || server === '') {
    throw new PlugboardError('INVALID_USAGE', `"${owner.id}" claimed a namespace with no name. Give it the server's.`)
  }
  const { kernel } = owner
  let sources: Sources = new Map()
  let state: 'hidden' | 'shown' | 'released' = 'hidden'

  const unclaim = kernel.tools.namespaces.add(server, { owner })
  const release = owner.expose({
    outlastsPause: true,
    show() {
      state = 'shown'
      kernel.tools.setServer(server, sources)
      return () => kernel.tools.setServer(server, new Map())
    },
    release() {
      state = 'released'
      unclaim()
    },
  })

  const replace = (tools: readonly ServerTool[]): void => {
    if (state === 'released' || !owner.open) return
    const next = new Map<string, Source>()
    for (const tool of tools) if (!next.has(tool?.name)) next.set(tool?.name, sourceOf(owner, server, tool, options))
    kernel.atomically(() => {
      // Tools that cannot be named must fail a reload while it can still be called off.
      kernel.tools.replaceServer(server, next, { dryRun: state === 'hidden' })
      sources = next
    })
  }
  return { server, replace, release }
}

function sourceOf(owner: Instance, server: string, tool: ServerTool, options: NamespaceOptions): Source {
  if (typeof tool?.name !== 'string' || typeof tool.execute !== 'function' || !tool.inputSchema) {
    const message = `A tool of server "${server}" is incomplete. Give each a name, an inputSchema and execute.`
    throw new PlugboardError('INVALID_TOOL', message)
  }
  const { name, description = '', inputSchema, outputSchema, annotations } = tool
  return {
    owner,
    options,
    facts: {
      server,
      tool: name,
      description,
      inputSchema,
      ...(outputSchema && { outputSchema }),
      ...(annotations && { annotations }),
    },
    execute: (args, run) => Promise.resolve(tool.execute(args, run)).then(resultOf),
  }
}

function resultOf(output: ServerOutput): ToolResult {
  if (!Array.isArray(output?.content)) throw new Error('it returned no `content` list.')
  return typeof output.isError === 'boolean' ? (output as ToolResult) : { ...output, isError: false }
}
