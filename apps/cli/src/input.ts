import { createReadStream } from 'node:fs'
import { messageOf, type ToolArgs } from '@plugboard/core'
import { isFields } from '@plugboard/core/plumbing'
import { usageError } from './command.js'

const MAX_BYTES = 64 * 2 ** 20

/** The UTF-8 text of a file, or of stdin for `-`. */
export async function readInput(file: string): Promise<string> {
  try {
    const chunks: Buffer[] = []
    let size = 0
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length
      if (size > MAX_BYTES) throw new Error('it is over the limit of 64 MiB')
      chunks.push(chunk)
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks))
  } catch (thrown) {
    throw usageError(`Cannot read ${file === '-' ? 'stdin' : file}: ${messageOf(thrown)}.`)
  }
}

/** Parses JSON that the user gave. `what` names it in the error, and `remedy` ends that. */
export function parseJson(text: string, what: string, remedy: string): unknown {
  try {
    return JSON.parse(text)
  } catch (thrown) {
    throw usageError(`Cannot read ${what} as JSON: ${messageOf(thrown)}. ${remedy}`)
  }
}

/** A call's arguments, from the JSON that the user typed. */
export function parseToolArgs(text: string): ToolArgs {
  const remedy = 'Give an object, such as {"path": "README.md"}.'
  const args = parseJson(text, 'the arguments', remedy)
  if (isFields(args)) return args
  throw usageError(`The arguments are not a JSON object. ${remedy}`)
}
