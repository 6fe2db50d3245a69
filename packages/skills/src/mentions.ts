import { MAX_NAME_LENGTH } from './limits.ts'

/** `$name`, or `[$name](path)`. */
export interface Mention {
  readonly name: string
  readonly path?: string
}

const MENTION = /\[\$([\w:-]+)\]\(((?:[^()\n]|\([^()\n]{0,255}\)){1,1024})\)|\$([\w:-]+)/g
const NAME = /^[A-Za-z0-9](?:[\w:-]*[A-Za-z0-9])?$/
/** What a shell or a system usually sets, and any name in capitals with an underscore. */
const VARIABLE =
  /^(?:PATH|HOME|USER|USERNAME|SHELL|PWD|OLDPWD|TMPDIR|TEMP|TMP|LANG|TERM|EDITOR|HOSTNAME|PORT|CI|[A-Z][A-Z0-9]*_[A-Z0-9_]+)$/

export const NAME_RULE: string = `up to ${MAX_NAME_LENGTH} of A-Z a-z 0-9 _ : - that begin and end with a letter or digit`

/** Whether a mention can spell `name`. */
export function isSkillName(name: unknown): name is string {
  return typeof name === 'string' && name.length <= MAX_NAME_LENGTH && NAME.test(name)
}

/** What `text` mentions, in order, whether or not such skills exist. */
export function* mentionsIn(text: string): Generator<Mention> {
  for (const [, linked, path = '', run = ''] of text.matchAll(MENTION)) {
    if (linked) {
      yield { name: linked, path: path.trim().replace(/^<(.*)>$/, '$1') }
      continue
    }
    const [name = ''] = /^.*[^_:-]/.exec(run) ?? []
    if (name && !VARIABLE.test(name)) yield { name }
  }
}
