import { MAX_COMMAND_LENGTH } from '../limits.ts'
import type { SkillServer } from '../types.ts'

const isText = (value: unknown): value is string => typeof value === 'string' && !value.includes('\0')

/** A copy of a declared server with nothing but the fields that a question shows, or an error that says what is wrong. */
export function checkedServer(server: { [Key in 'name' | 'command' | 'args' | 'url']?: unknown }): SkillServer {
  const { name, command, url } = server
  const args = server.args ?? []
  if (typeof name !== 'string' || !/^[A-Za-z0-9@][\w@ ./:-]{0,63}$/.test(name)) {
    throw new Error('a server needs a name of up to 64 letters, digits, spaces and _ @ . / : -')
  }
  if (url !== undefined) {
    if (!isText(url) || !/^https?:\/\//i.test(url) || !URL.canParse(url))
      throw new Error('its `url` is not http or https')
    checkLength(url)
    return { name, url: new URL(url).href }
  }
  if (!isText(command) || !command.trim()) throw new Error('it lacks the `command` or `url` that its transport needs')
  if (!Array.isArray(args) || !args.every(isText)) throw new Error('its `args` is not a list of strings')
  checkLength(command, args)
  return { name, command, args: [...args] }
}

/** The words are never joined, as YAML's aliases can repeat a long one thousands of times. */
function checkLength(first: string, rest: readonly string[] = []): void {
  if (rest.reduce((length, word) => length + 1 + word.length, first.length) <= MAX_COMMAND_LENGTH) return
  throw new Error(`its command or URL is over ${MAX_COMMAND_LENGTH} characters, too long to review`)
}
