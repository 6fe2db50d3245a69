import { createContext, Script } from 'node:vm'
import { type SchemaDraft, Validator } from '@cfworker/json-schema'
import type { JsonSchema } from '@plugboard/core'

const MAX_CHECK_MS = 1_000

const DIALECTS: [RegExp, SchemaDraft][] = [
  [/draft-04/, '4'],
  [/draft-0[67]/, '7'],
  [/2019-09/, '2019-09'],
  [/2020-12/, '2020-12'],
]

/** Says how a value breaks the schema, if it does. Throws if the schema turns out to be unusable. */
export type OutputCheck = (value: unknown) => string | undefined

/** Compiles an output schema, or throws. No `$ref` is ever fetched. */
export function compile(schema: JsonSchema): OutputCheck {
  const [, draft] = DIALECTS.find(([pattern]) => pattern.test(String(schema.$schema ?? '2020-12'))) ?? []
  if (!draft) throw new Error('its dialect of JSON Schema is unknown')
  const json = JSON.stringify(schema)
  const asWritten = new Validator(JSON.parse(json), draft)
  // `format` only annotates, and good servers bend it: Python writes a date-time with no zone.
  const withoutFormats = new Validator(
    JSON.parse(json, (key, value) => (key === 'format' && typeof value === 'string' ? undefined : value)),
    draft,
  )
  const check: OutputCheck = (value) => {
    const { valid, errors } = withoutFormats.validate(value)
    if (valid || asWritten.validate(value).valid) return undefined
    const { instanceLocation, error } = errors.findLast(({ keyword }) => keyword !== 'false') ?? errors[0] ?? {}
    return `at ${instanceLocation}: ${error}`
  }
  return /"(pattern|patternProperties|\$ref|uniqueItems)":/.test(json) ? (value) => bounded(() => check(value)) : check
}

let sandbox: { script: Script; context: { work?: () => unknown } } | undefined

/** With some keywords a check can take for ever, and only `vm` can interrupt code that never yields. */
function bounded<T>(work: () => T): T {
  sandbox ??= { script: new Script('work()'), context: createContext() }
  sandbox.context.work = work
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: MAX_CHECK_MS })
  } finally {
    sandbox.context.work = undefined
  }
}
