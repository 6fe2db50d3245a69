import * as v from 'valibot'
import type { StoredTurn } from './store.js'

const parts = v.array(v.looseObject({ type: v.string() }))
const turn: v.GenericSchema = v.object({
  role: v.picklist(['main', 'guardian']),
  state: v.looseObject({}),
  entries: v.array(
    v.variant('type', [
      v.object({ type: v.literal('user'), text: v.string(), blocks: v.array(v.string()) }),
      v.object({
        type: v.literal('step'),
        content: parts,
        results: v.array(v.object({ callId: v.string(), parts, isError: v.boolean() })),
      }),
    ]),
  ),
})

/** Reads the text of a turn's file, or throws what is wrong with it. */
export function parseTurn(text: string): StoredTurn {
  const value = JSON.parse(text)
  if (value?.version > 1) throw new Error(`it is in format ${value.version}, from a newer Plugboard`)
  if (value?.version !== 1 || !v.safeParse(turn, value).success) throw new Error('it is not a stored turn')
  return value
}
