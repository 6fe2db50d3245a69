import type { ComparedRow, StrategySummary } from '../../src/protocol.js'
import { counted, figure, spelled } from '../format.js'
import { RawName } from '../parts/basics.js'
import { Marked } from './marked.js'

type Strategies = readonly StrategySummary[]

/** Each strategy's totals, above its column. `off` is how many servers have been switched off. */
export function StrategyHeads({ strategies, naming, off }: { strategies: Strategies; naming: string; off: number }) {
  return (
    <div class="compared heads">
      <div class="muted">Server and tool</div>
      {strategies.map(({ id, longest, maxLength, meanLength, counts, refused, renamed }) => (
        <section key={id} aria-label={id}>
          <h3>
            {id}
            {id === naming && <span class="chip accent">in use</span>}
            {off > 0 && <span class={renamed > 0 ? 'chip warn' : 'chip good'}>{figure(renamed)} renamed</span>}
          </h3>
          <p class="muted">
            longest {longest} of {maxLength} · mean {figure(meanLength)}
          </p>
          {refused.length === 0 ? (
            <p class="accepted">Every model API accepts these</p>
          ) : (
            <details class="refused">
              <summary>{counted(refused.length, 'model API')} would refuse some</summary>
              {refused.map(({ api, count, reason }) => (
                <p key={api} title={reason}>
                  <code>{api}</code> refuses {counted(count, 'name')}
                </p>
              ))}
            </details>
          )}
          <p class="chips">
            {Object.entries(counts)
              .filter(([, count]) => count > 0)
              .map(([change, count]) => (
                <span key={change} class="chip">
                  <b>{figure(count)}</b> {change}
                </span>
              ))}
          </p>
        </section>
      ))}
    </div>
  )
}

interface RowProps {
  row: ComparedRow
  strategies: Strategies
  onStrategy(id: string): void
}

export function ComparisonRow({ row: { server, tool, names }, strategies, onStrategy }: RowProps) {
  return (
    <div class="compared">
      <RawName server={server} tool={tool} />
      {strategies.map(({ id }, column) => {
        const { name = null, marks = [], changes = [], was } = names[column] ?? {}
        return (
          <div key={id} class={was === undefined ? 'cell' : 'cell renamed'} onPointerDown={() => onStrategy(id)}>
            {name === null ? <i class="muted">a repeat</i> : <Marked name={name} marks={marks} />}
            <small title={was}>{was === undefined ? changes.join(' · ') : `was ${spelled(was)}`}</small>
          </div>
        )
      })}
    </div>
  )
}
