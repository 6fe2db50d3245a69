import { hash } from 'node:crypto'
import type { TagHash } from './trace.js'

export const TAG_LENGTH = 13

/** Hashes `input`, with a counter after the first attempt at a free name. */
export function hashOf(algorithm: 'sha1' | 'sha256', identity: string, attempt = 0): TagHash {
  const input = attempt === 0 ? identity : `${identity}\0${attempt}`
  return { algorithm, input, digest: hash(algorithm, input) }
}

/** `_` and the first 12 hex digits. */
export function tagOf({ digest }: TagHash): string {
  return `_${digest.slice(0, TAG_LENGTH - 1)}`
}
