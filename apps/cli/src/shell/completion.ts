import type { CompleterResult } from 'node:readline'
import type { Host } from '@plugboard/core'
import { oneLine } from '../terminal/output.ts'
import { verbs } from './verbs.ts'
import { quoted } from './words.ts'

/** Completes a verb, or its first argument. */
export function complete(host: Host, line: string): CompleterResult {
  const [, verb, typed = ''] = /^\s*(?:(\S+)\s+)?(.*)$/s.exec(line) ?? []
  const words = verb === undefined ? Object.keys(verbs) : (verbs[verb]?.candidates?.(host) ?? [])
  // The line editor echoes a completion as it is.
  const safe = words.filter((word) => oneLine(word) === word)
  return [safe.map((word) => `${quoted(word)} `).filter((word) => word.startsWith(typed)), typed]
}
