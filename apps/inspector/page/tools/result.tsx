import type { ContentBlock } from '@plugboard/core'
import { useMemo, useState } from 'preact/hooks'
import type { Api } from '../../src/protocol.js'
import { counted, duration, figure } from '../format.js'
import { Status } from '../parts/basics.js'
import { outcomeOf } from './recent-calls.js'
import { covered } from './secrets.js'

/** A result can be 64 MiB, which no browser lays out quickly. */
const MOST_CHARACTERS = 100_000

export function Result({ result, ms }: Api['call']['gives']) {
  const [uncovered, setUncovered] = useState(false)
  const { length, shown, safe } = useMemo(() => {
    const parts = result.content.map(textOf)
    if (result.structuredContent !== undefined) {
      parts.push(`structuredContent: ${JSON.stringify(result.structuredContent, null, 2)}`)
    }
    const text = parts.join('\n\n')
    const shown = text.slice(0, MOST_CHARACTERS)
    return { length: text.length, shown, safe: covered(shown) }
  }, [result])
  return (
    <section class="result" aria-label="Result" aria-live="polite">
      <header>
        <Status is={outcomeOf(result)} />
        {result.error && <span class="chip bad">{result.error.code}</span>}
        <span class="muted">{duration(ms)}</span>
        {safe !== shown && (
          <button type="button" onClick={() => setUncovered(!uncovered)}>
            {uncovered ? 'Cover secrets' : 'Uncover secrets'}
          </button>
        )}
      </header>
      <pre>{(uncovered ? shown : safe) || '(empty)'}</pre>
      {length > shown.length && (
        <p class="muted">
          The first {figure(shown.length)} of {counted(length, 'character')}.
        </p>
      )}
    </section>
  )
}

/** Whatever a server sends is shown as text: no image is decoded and no link is made. */
function textOf(block: ContentBlock): string {
  if (block.type === 'text') return block.text
  const brief = (key: string, value: unknown) =>
    (key === 'data' || key === 'blob') && typeof value === 'string' ? `(${counted(value.length, 'character')})` : value
  return JSON.stringify(block, brief, 2)
}
