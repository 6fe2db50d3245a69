import type { ComponentChildren } from 'preact'
import type { Catalog } from '../../src/protocol.ts'
import { bytes, counted, spelled } from '../format.ts'
import { Bar, Panel } from '../parts/basics.tsx'

/** Whose tools are listed. Native ones have no `server`. */
export type Scope = 'all' | { readonly server: string | undefined }

interface Props {
  sizes: Catalog['sizes']
  scope: Scope
  onScope(scope: Scope): void
}

/** What each server's definitions add to a request to the model. Choosing a server narrows the catalog to it. */
export function Sizes({ sizes, scope, onScope }: Props) {
  const sum = (key: 'tools' | 'bytes') => sizes.reduce((total, size) => total + size[key], 0)
  const largest = sizes[0]?.bytes ?? 1
  return (
    <Panel name="sizes" title="Definition sizes">
      <div class="scroll" role="radiogroup" aria-label="Server">
        <Choice checked={scope === 'all'} onChoose={() => onScope('all')}>
          <span class="title">All tools</span>
          <span>{bytes(sum('bytes'))}</span>
          <span class="muted">{counted(sum('tools'), 'tool')}</span>
        </Choice>
        {sizes.map(({ server, ...size }) => (
          <Choice
            key={server}
            checked={scope !== 'all' && scope.server === server}
            onChoose={() => onScope({ server })}
          >
            <bdi class="title">{server === undefined ? <i>native</i> : spelled(server)}</bdi>
            <span>{bytes(size.bytes)}</span>
            <Bar share={size.bytes / largest} />
            <span class="muted">{counted(size.tools, 'tool')}</span>
          </Choice>
        ))}
      </div>
    </Panel>
  )
}

function Choice({ checked, onChoose, children }: { checked: boolean; onChoose(): void; children: ComponentChildren }) {
  return (
    <label class="size">
      <input type="radio" name="scope" checked={checked} onChange={onChoose} />
      {children}
    </label>
  )
}
