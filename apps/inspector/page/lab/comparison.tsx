import type { ComparedRow, Comparison, StrategySummary } from '../../src/protocol.ts'
import { counted, figure, spelled } from '../format.ts'
import { RawName } from '../parts/basics.tsx'
import { Marked } from './marked.tsx'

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
  comparison: Comparison
  onStrategy(id: string): void
}

export function ComparisonRow({ row, comparison: { strategies, treatments }, onStrategy }: RowProps) {
  return (
    <div class="compared">
      <RawName server={row.server} tool={row.tool} />
      {strategies.map(({ id }, column) => {
        const name = row.names[column]
        const was = row.was?.[column] ?? undefined
        const { marks = [], changes = [], refused } = treatments[row.treatments[column] ?? -1] ?? {}
        return (
          <div key={id} class={was ? 'cell renamed' : 'cell'} onPointerDown={() => onStrategy(id)}>
            {name ? <Marked name={name} marks={marks} /> : <i class="muted">a repeat</i>}
            <small title={was}>
              {refused && <b>refused </b>}
              {was ? `was ${spelled(was)}` : changes.join(' · ')}
            </small>
          </div>
        )
      })}
    </div>
  )
}
