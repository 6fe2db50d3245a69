import type { ContentBlock, Progress, ToolResult } from '@plugboard/core'
import { counted } from '../terminal/layout.ts'
import { log, print } from '../terminal/output.ts'

/** Prints a result for a person: its text on stdout, or on stderr if the call failed. */
export function printResult({ content, isError, error }: ToolResult): void {
  const text = content.map(textOf).join('\n')
  if (isError) log.error(`${text || 'The tool failed, and did not say why.'}${error ? ` (${error.code})` : ''}`)
  else if (text !== '') print(text, text.endsWith('\n') ? '' : '\n')
}

/** A block's text, or a line that stands for what a terminal cannot show. */
export function textOf(block: ContentBlock): string {
  const size = (base64: unknown): string => counted(Buffer.byteLength(String(base64), 'base64'), 'byte')
  switch (block.type) {
    case 'text':
      return block.text
    case 'image':
    case 'audio':
      return `[${block.type}: ${block.mimeType}, ${size(block.data)}]`
    case 'resource_link':
      return `[link: ${block.uri}]`
    case 'resource':
      return block.resource?.text ?? `[resource: ${block.resource?.uri}, ${size(block.resource?.blob ?? '')}]`
    default:
      return JSON.stringify(block)
  }
}

/** How far a call has got, for the spinner. */
export function progressText(name: string, { progress, total, message }: Partial<Progress>): string {
  return ['Calling', name, total ? `${progress}/${total}` : progress, message].filter(Boolean).join(' ')
}
