import { basename, dirname } from 'node:path'
import { MAX_DESCRIPTION_LENGTH, MAX_TEXT_BYTES, MAX_YAML_BYTES } from '../limits.ts'
import { isSkillName, NAME_RULE } from '../mentions.ts'
import { readStart, readWhole, textOf, tooLarge } from './disk.ts'
import { flagOf, parseFields } from './yaml.ts'

/** Plain text that begins on the next line, where YAML would take a colon in it for a mapping. */
const WRAPPED_DESCRIPTION = /^description:[ \t]*(?=\n[ \t]+[^\s"'|>#])/m

/** What the front matter of a SKILL.md says. */
export interface FrontMatter {
  readonly name: string
  readonly description: string
  readonly promptVisible: boolean
}

/** Reads the front matter and keeps nothing of the body. */
export function readFrontMatter(path: string, warn: (flaw: string) => void): FrontMatter {
  const { bytes, size } = readStart(path, MAX_YAML_BYTES)
  if (size > MAX_TEXT_BYTES) throw tooLarge(MAX_TEXT_BYTES)
  // The copy keeps the name and description, which are slices of it, from holding the body in memory.
  const yaml = structuredClone(split(textOf(bytes, size > bytes.length)).yaml)
  const fields = parseFields(yaml.replace(WRAPPED_DESCRIPTION, 'description: >-'))

  const { description } = fields
  if (typeof description !== 'string' || !description.trim()) throw new Error('it has no `description` in plain text')
  if (description.trim().length > MAX_DESCRIPTION_LENGTH) {
    warn(`its description is cut to ${MAX_DESCRIPTION_LENGTH} characters. Shorten it`)
  }
  return {
    name: nameOf(fields.name, basename(dirname(path)), warn),
    description,
    promptVisible: !flagOf(fields['disable-model-invocation'], 'disable-model-invocation'),
  }
}

/** Reads what follows the front matter, as the file is now. */
export function readBody(path: string): string {
  return split(textOf(readWhole(path, MAX_TEXT_BYTES))).body
}

/** `yaml` begins at the first line of the file, so that a parser's line numbers are the file's. */
function split(text: string): { yaml: string; body: string } {
  const [opening] = /^\s*---[ \t]*(?=\n)/.exec(text) ?? []
  if (!opening) throw new Error('it does not begin with front matter between two `---` lines')
  const rest = text.slice(opening.length)
  const closing = /\n---[ \t]*(?:\n|$)/.exec(rest)
  if (!closing) throw new Error(`no \`---\` line closes its front matter within ${MAX_YAML_BYTES / 1024} KiB`)
  return {
    yaml: opening.replace(/[^\n]/g, '') + rest.slice(0, closing.index + 1),
    body: rest.slice(closing.index + closing[0].length),
  }
}

function nameOf(given: unknown, folder: string, warn: (flaw: string) => void): string {
  if (isSkillName(given)) return given
  if (!isSkillName(folder)) throw new Error(`it needs a \`name\` of ${NAME_RULE}`)
  if (given) warn(`it goes by its folder's name, "${folder}". Give it a \`name\` of ${NAME_RULE}`)
  return folder
}
