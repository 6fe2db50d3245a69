import { useMemo, useState } from 'preact/hooks'
import type { CallAnswer } from '../../src/protocol.ts'
import { counted, duration, figure } from '../format.ts'
import { Status } from '../parts/basics.tsx'
import { outcomeOf } from './recent-calls.tsx'
import { covered } from './secrets.ts'

export function Result({ answer }: { answer: CallAnswer }) {
  const { text, length, code, ms } = answer
  const [uncovered, setUncovered] = useState(false)
  const safe = useMemo(() => covered(text), [text])
  return (
    <section ref={reveal} class="result" aria-label="Result" aria-live="polite">
      <header>
        <Status is={outcomeOf(answer)} />
        {code && <span class="chip bad">{code}</span>}
        <span class="muted">{duration(ms)}</span>
        {safe !== text && (
          <button type="button" onClick={() => setUncovered(!uncovered)}>
            {uncovered ? 'Cover secrets' : 'Uncover secrets'}
          </button>
        )}
      </header>
      <pre>{(uncovered ? text : safe) || '(empty)'}</pre>
      {length > text.length && (
        <p class="muted">
          The first {figure(text.length)} of {counted(length, 'character')}.
        </p>
      )}
    </section>
  )
}

/** A long form pushes its result out of sight. */
function reveal(element: HTMLElement | null): void {
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }))
}
