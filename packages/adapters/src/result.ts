import { type ContentBlock, PlugboardError, type ToolResult } from '@plugboard/core'

const MAX_RESULT_CHARS = 100_000
// The tightest limits among the APIs. An image that one refuses would spoil every later request of its conversation.
const MAX_IMAGE_CHARS = 5 * 1024 * 1024
const MAX_IMAGES = 20
const SIGNATURES = {
  'image/png': 'iVBORw0KGg',
  'image/jpeg': '/9j/',
  'image/gif': 'R0lGOD',
  'image/webp': 'UklGR',
} as const

/** Text, or an image in base64. */
export type ModelPart =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'image'; readonly data: string; readonly mimeType: keyof typeof SIGNATURES }

/** A tool's result as a model can take it. There is always a part, and no text is blank. */
export interface ModelResult {
  readonly parts: ModelPart[]
  readonly isError: boolean
}

/** How a result is converted. */
export interface ResultOptions {
  /** The most characters of text that a model gets from one call. 100,000 by default. */
  maxResultChars?: number
}

/** Turns a result into text and images. Text past the limit is cut, and whatever is left out leaves a notice. */
export function toModelResult(result: ToolResult, options: ResultOptions = {}): ModelResult {
  const maxResultChars = maxCharsOf(options)
  const all = result.content.map(partOf).filter((part) => part.type === 'image' || /\S/.test(part.text))
  const spoken = result.content.some((block) => block.type === 'text' && /\S/.test(block.text ?? ''))
  if (result.structuredContent !== undefined && !spoken) all.unshift(text(JSON.stringify(result.structuredContent)))

  const parts: ModelPart[] = []
  let characters = 0
  let images = 0
  for (const part of all) {
    if (part.type === 'image') {
      if (++images <= MAX_IMAGES) parts.push(part)
      continue
    }
    // Half a surrogate pair is not valid Unicode, and APIs refuse the whole request for it.
    // Unlike `toWellFormed`, the buffer makes a copy, so that the part does not hold all the uncut text in memory.
    const kept = Buffer.from(part.text.slice(0, Math.max(0, maxResultChars - characters))).toString()
    if (/\S/.test(kept)) parts.push(text(kept))
    characters += part.text.length
  }
  if (characters > maxResultChars) {
    parts.push(text(`[Cut: this is the first ${maxResultChars} of ${characters} characters. Ask for a smaller part.]`))
  }
  if (images > MAX_IMAGES) parts.push(text(`[Cut: these are the first ${MAX_IMAGES} of ${images} images.]`))
  return { parts: parts.length > 0 ? parts : [text('[The tool returned nothing.]')], isError: result.isError }
}

/** A result as one string, for where images and an error flag have no place. */
export function textOf({ parts, isError }: ModelResult): string {
  const lines = parts.map((part) => (part.type === 'text' ? part.text : `[An image: ${part.mimeType}]`))
  return `${isError ? 'Error: ' : ''}${lines.join('\n')}`
}

/** Whether a result has images to send. An error has none, since APIs take only text there. */
export function showsImages({ parts, isError }: ModelResult): boolean {
  return !isError && parts.some((part) => part.type === 'image')
}

/** The limit that `options` set. Throws `INVALID_USAGE` for one that would leave no text, as `NaN` would. */
export function maxCharsOf({ maxResultChars = MAX_RESULT_CHARS }: ResultOptions): number {
  if (maxResultChars >= 1) return maxResultChars
  throw new PlugboardError('INVALID_USAGE', `maxResultChars is ${maxResultChars}. Give a number from 1 up.`)
}

function text(text: string): ModelPart {
  return { type: 'text', text }
}

function partOf(block: ContentBlock): ModelPart {
  switch (block.type) {
    case 'text':
      return text(String(block.text ?? ''))
    case 'image':
      return imageOf(String(block.data), block.mimeType)
    case 'resource_link':
      return text(`[Resource ${block.name}: ${block.uri}]${block.description ? ` ${block.description}` : ''}`)
    case 'resource': {
      const { uri, mimeType, text: body, blob } = block.resource ?? {}
      if (typeof body === 'string') return text(`[Resource ${uri}]\n${body}`)
      if (blob && String(mimeType).startsWith('image/')) return imageOf(String(blob), String(mimeType))
      return text(`[Left out: the resource ${uri}, which is ${mimeType ?? 'binary data'}.]`)
    }
    default:
      return text(`[Left out: content of type ${block.mimeType ?? block.type}.]`)
  }
}

/** Goes by the data, because servers mislabel images and Anthropic refuses a label that does not match. */
function imageOf(data: string, label: string): ModelPart {
  if (data.length > MAX_IMAGE_CHARS) return text(`[Left out: an image (${label}) of over 5 MiB in base64.]`)
  const types = Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[]
  const mimeType = types.find((type) => data.startsWith(SIGNATURES[type]))
  if (mimeType) return { type: 'image', data, mimeType }
  return text(`[Left out: an image (${label}) that is not PNG, JPEG, GIF or WebP.]`)
}
