import type { ToolId } from '@plugboard/core'
import type { Catalog } from '../../src/protocol.ts'
import { spelled } from '../format.ts'
import { useAnswer } from '../hooks.ts'
import { Problem, RawName } from '../parts/basics.tsx'
import { CallForm } from './call-form.tsx'

const HINTS = [
  ['readOnlyHint', 'read-only'],
  ['destructiveHint', 'destructive'],
  ['idempotentHint', 'idempotent'],
  ['openWorldHint', 'open world'],
] as const

interface Props {
  id: ToolId
  catalog: Catalog
  entered: number
}

export function ToolDetail({ id: { server, tool }, catalog, entered }: Props) {
  const { answer: info, error } = useAnswer('tool', () => ({ server, tool }), [catalog])
  return (
    <div class="scroll">
      <Problem text={error} />
      {info && (
        <>
          <h3>
            <code>{spelled(info.name)}</code>
          </h3>
          <p class="chips">
            <RawName server={server} tool={tool} />
            {HINTS.filter(([hint]) => info.annotations?.[hint]).map(([hint, label]) => (
              <span key={hint} class={hint === 'destructiveHint' ? 'chip bad' : 'chip'}>
                {label}
              </span>
            ))}
          </p>
          <p class="description">{info.description}</p>
          <CallForm tool={info} entered={entered} />
          <Schema title="Input schema" schema={info.inputSchema} />
          {info.outputSchema && <Schema title="Output schema" schema={info.outputSchema} />}
        </>
      )}
    </div>
  )
}

function Schema({ title, schema }: { title: string; schema: object }) {
  return (
    <details class="schema">
      <summary>{title}</summary>
      <pre>{JSON.stringify(schema, null, 2)}</pre>
    </details>
  )
}
