import type { Skill } from '../types.ts'
import { contained, oneLine } from './text.ts'

/** A skill's body as the model sees it. */
export function skillBlock({ name, folder }: Skill, body: string): string {
  const place = folder ? `<folder>${oneLine(folder).replaceAll('<', '&lt;')}</folder>\n` : ''
  return `<skill>\n<name>${name}</name>\n${place}${contained(body.trim())}\n</skill>`
}
