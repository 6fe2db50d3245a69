import { PlugboardError } from '@plugboard/naming'
import type { Instance } from '../plugins/instance.js'
import { describeIssues } from '../standard-schema.js'
import type { Source } from './catalog.js'
import { readInput } from './input.js'
import { Content, errorResult, type ToolResult } from './result.js'
import type { NativeTool, ToolArgs } from './types.js'

/** A native tool's author wrote its annotations, in this very process. */
const OPTIONS = { trustAnnotations: true }

/** Registers `tool` under its own name. What comes back removes it. */
export function registerNative(owner: Instance, tool: NativeTool): () => void {
  const source = sourceOf(owner, tool)
  const { tools } = owner.kernel
  const { name } = tool
  return owner.expose({
    outlastsPause: true,
    release: tools.nativeNames.add(name, source),
    show() {
      tools.setNative(name, source)
      return () => tools.setNative(name, undefined)
    },
  })
}

function sourceOf(owner: Instance, tool: NativeTool): Source {
  const refuse = (flaw: string): PlugboardError =>
    new PlugboardError('INVALID_TOOL', `Tool "${tool?.name}" of "${owner.id}" cannot be registered: ${flaw}`)
  if (typeof tool?.name !== 'string' || tool.name === '') throw refuse('it has no name. Give it one.')
  if (typeof tool.execute !== 'function') throw refuse('it has no execute function. Give it one.')

  const { name, description = '', annotations } = tool
  const { inputSchema, validate } = readInput(tool.input, refuse)
  return {
    owner,
    options: OPTIONS,
    facts: { tool: name, description, inputSchema, ...(annotations && { annotations }) },
    async execute(args, run) {
      const checking = validate(args)
      const checked = checking instanceof Promise ? await checking : checking
      if (checked.issues) {
        return errorResult('INVALID_ARGUMENTS', `Invalid arguments for "${name}": ${describeIssues(checked.issues)}`)
      }
      // The call may have ended while its arguments were being checked, and then the tool must not run.
      if (run.settled) return run.result
      return resultOf(await tool.execute(checked.value as ToolArgs, run))
    },
  }
}

function resultOf(value: unknown): ToolResult {
  if (value instanceof Content) return { content: value.blocks, isError: false }
  if (value === undefined) return { content: [], isError: false }
  if (typeof value === 'string') return { content: [{ type: 'text', text: value }], isError: false }
  const text = JSON.stringify(value)
  if (text === undefined) throw new Error(`it returned a ${typeof value}. Return a string, JSON or content(...).`)
  // Parsed back, so that the caller gets plain data and none of the tool's own objects.
  const structured = text.startsWith('{') ? { structuredContent: JSON.parse(text) } : undefined
  return { content: [{ type: 'text', text }], ...structured, isError: false }
}
