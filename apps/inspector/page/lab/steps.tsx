import type { NamingStep } from '@plugboard/naming'
import { useState } from 'preact/hooks'
import type { ComparedRow, StrategySummary } from '../../src/protocol.ts'
import { spelled } from '../format.ts'
import { useAnswer } from '../hooks.ts'
import { Panel, RawName } from '../parts/basics.tsx'
import { type Board, draftOf } from './draft.ts'
import { Marked } from './marked.tsx'

interface Props {
  board: Board
  target: ComparedRow
  strategies: readonly StrategySummary[]
  strategy: string
  onStrategy(id: string): void
}

export function Steps({ board, target, strategies, strategy, onStrategy }: Props) {
  const { server, tool } = target
  // Each comparison brings a new `target`, so this follows the board one step behind, when its rows have caught up.
  const { answer } = useAnswer('explain', () => ({ ...draftOf(board), strategy, target: { server, tool } }), [
    target,
    strategy,
  ])
  const picker = (
    <>
      <RawName server={answer?.server ?? server} tool={answer?.tool ?? tool} />
      <span class="segments" role="radiogroup" aria-label="Strategy">
        {strategies.map(({ id }) => (
          <label key={id}>
            <input type="radio" name="strategy" checked={id === strategy} onChange={() => onStrategy(id)} />
            {id}
          </label>
        ))}
      </span>
    </>
  )
  return (
    <Panel name="steps" title="How the name was made" aside={picker}>
      {answer && <Stepper key={`${answer.strategy} ${answer.name}`} steps={answer.steps} />}
    </Panel>
  )
}

/** Every step at once, and the reason for the one that is chosen: at first, the last. */
function Stepper({ steps }: { steps: readonly NamingStep[] }) {
  const [chosen, choose] = useState(steps.length - 1)
  const { detail, hash } = steps[chosen] ?? {}
  return (
    <div class="stepper">
      <div class="scroll" role="radiogroup" aria-label="Step">
        {steps.map(({ kind, name, marks }, index) => (
          <label key={`${kind} ${name}`} class={index > chosen ? 'step later' : 'step'}>
            <input type="radio" name="step" checked={index === chosen} onChange={() => choose(index)} />
            <span class="number">{index + 1}</span>
            <span>{kind}</span>
            <Marked name={name} marks={marks} />
          </label>
        ))}
      </div>
      <div class="scroll reason" aria-live="polite">
        <p>{detail}</p>
        {hash && (
          <dl>
            <dt>Input</dt>
            <dd>
              <code>{spelled(hash.input)}</code>
            </dd>
            <dt>{hash.algorithm}</dt>
            <dd>
              <code>{hash.digest}</code>
            </dd>
          </dl>
        )}
      </div>
    </div>
  )
}
