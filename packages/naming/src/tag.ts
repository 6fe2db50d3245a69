import { hash } from 'node:crypto'

export const TAG_LENGTH = 13

/** `_` and the first 12 hex digits of the hash of `input` as UTF-8. */
export function tagOf(algorithm: 'sha1' | 'sha256', input: string): string {
  return `_${hash(algorithm, input).slice(0, TAG_LENGTH - 1)}`
}

/** What to hash on the given attempt at a free name. */
export function counted(identity: string, attempt: number): string {
  return attempt === 0 ? identity : `${identity}\0${attempt}`
}
