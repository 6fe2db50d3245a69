import { PlugboardError } from '@plugboard/core'
import { parse, TomlError } from 'smol-toml'
import type { Document, KeyPath } from './field.js'
import type { Source } from './source.js'

export function parseToml({ path, text }: Source): Document {
  try {
    const value = parse(text.replace(/^\uFEFF/, ''), { integersAsBigInt: 'asNeeded', maxDepth: 100 })
    const lines = text.split('\n')
    return { path, value, repeats: [], lineOf: (keys) => lineOf(lines, keys) }
  } catch (thrown) {
    if (!(thrown instanceof TomlError)) throw thrown
    // The rest of its message quotes the file, secrets and all.
    const reason = thrown.message.split('\n')[0]?.replace('Invalid TOML document: ', '')
    const message = `${path}:${thrown.line}: This is not valid TOML: ${reason}. Fix that line.`
    throw new PlugboardError('INVALID_CONFIG', message)
  }
}

/** The parser keeps no positions, so this finds the table header or assignment that spells most of `keys`. */
function lineOf(lines: readonly string[], keys: KeyPath): number {
  let table: string[] = []
  let best = { line: 1, shared: 0 }
  for (const [index, line] of lines.entries()) {
    const [, header, assigned] = /^\s*(?:\[+([^\]]+)\]|([^#=\s][^#=]*)=)/.exec(line) ?? []
    const names = (header ?? assigned ?? '').match(/"[^"]*"|'[^']*'|[\w-]+/g) ?? []
    const own = names.map((name) => name.replace(/^["']|["']$/g, ''))
    if (header) table = own
    const spelt = header ? own : [...table, ...own]
    const differs = spelt.findIndex((name, depth) => name !== keys[depth])
    const shared = differs < 0 ? spelt.length : differs
    if (shared > best.shared) best = { line: index + 1, shared }
  }
  return best.line
}
