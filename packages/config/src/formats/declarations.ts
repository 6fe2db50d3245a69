import type { EntryId, ModuleReference } from '../config.js'
import { Field } from '../read/field.js'
import { parseJson } from '../read/json.js'
import type { Source } from '../read/source.js'
import type { Rule } from '../rules.js'
import { type Dialect, dialectOf } from './dialect.js'
import { declareForeign } from './foreign.js'
import { declareOwn } from './own.js'

/** A server or a plugin as its file has it, with no variable filled in. */
export interface Declaration extends EntryId {
  readonly field: Field
  readonly dialect: Dialect
  readonly disabled: boolean
}

/** What one file says. To find that out, nothing else is read and nothing is run. */
export interface Declarations {
  readonly entries: readonly Declaration[]
  readonly naming?: ModuleReference
  readonly rules: readonly Rule[]
  readonly warnings: readonly string[]
}

export async function declarationsOf(source: Source): Promise<Declarations> {
  const parse = /\.toml$/i.test(source.path) ? (await import('../read/toml.js')).parseToml : parseJson
  const root = new Field(parse(source))
  if (!root.isObject) throw root.error('must hold an object, such as { "mcpServers": {} }.')
  const dialect = dialectOf(root)
  return dialect.format === 'plugboard' ? declareOwn(root, dialect) : declareForeign(root, dialect)
}
