import { useMemo, useState } from 'preact/hooks'
import type { Catalog, StrategySummary } from '../../src/protocol.ts'
import { counted, figure } from '../format.ts'
import { Panel } from '../parts/basics.tsx'
import { type Board, type Card, card, example, fromCatalog } from './draft.ts'

/** A card starts folded if it is one of more servers, or has more tools, than this. */
const FEW = 12

interface Props {
  board: Board
  onBoard(change: (board: Board) => Board): void
  catalog: Catalog
  strategies: readonly StrategySummary[]
}

export function Editor({ board, onBoard, catalog, strategies }: Props) {
  const edit = (change: (servers: readonly Card[]) => Card[]) =>
    onBoard(({ servers, reserved }) => ({ servers: change(servers), reserved }))
  const effects = useMemo(() => effectsOfLeaving(strategies), [strategies])
  return (
    <Panel name="editor" title="Servers and tools">
      <div class="buttons">
        <button type="button" onClick={() => onBoard(() => fromCatalog(catalog))}>
          Take the live catalog
        </button>
        <button type="button" onClick={() => onBoard(example)}>
          Example
        </button>
        <button type="button" onClick={() => onBoard(() => ({ servers: [card('server', [])], reserved: [] }))}>
          Clear
        </button>
      </div>
      <div class="scroll">
        {board.servers.map((server) => (
          <ServerEditor
            key={server.key}
            server={server}
            effect={effects.get(server.name)?.join(', ')}
            startOpen={server.tools.length === 0 || Math.max(board.servers.length, server.tools.length) <= FEW}
            onChange={(change) =>
              edit((all) => all.map((one) => (one.key === server.key ? { ...one, ...change } : one)))
            }
            onRemove={() => edit((all) => all.filter(({ key }) => key !== server.key))}
          />
        ))}
        <button type="button" class="add" onClick={() => edit((all) => [...all, card(`server${all.length + 1}`, [])])}>
          Add a server
        </button>
        {board.reserved.length > 0 && <p class="muted">{counted(board.reserved.length, 'native name')} reserved.</p>}
      </div>
    </Panel>
  )
}

/** For each server, phrases such as `2 in codex`. */
function effectsOfLeaving(strategies: readonly StrategySummary[]): Map<string, string[]> {
  const effects = new Map<string, string[]>()
  for (const { id, leaving } of strategies) {
    for (const { server, count } of leaving) {
      effects.set(server, [...(effects.get(server) ?? []), `${figure(count)} in ${id}`])
    }
  }
  return effects
}

interface ServerProps {
  server: Card
  effect: string | undefined
  startOpen: boolean
  onChange(change: Partial<Card>): void
  onRemove(): void
}

function ServerEditor({ server: { name, tools, on }, effect, startOpen, onChange, onRemove }: ServerProps) {
  const [open, setOpen] = useState(startOpen)
  const draw = () => (
    <div class={on ? 'card' : 'card off'}>
      <div class="line">
        <input
          type="checkbox"
          class="switch"
          aria-label={`Include ${name}`}
          checked={on}
          onChange={(event) => onChange({ on: event.currentTarget.checked })}
        />
        <input
          aria-label="Server name"
          spellcheck={false}
          value={name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
        <button type="button" class="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          {counted(tools.filter(Boolean).length, 'tool')}
        </button>
        <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
          ×
        </button>
      </div>
      {open && (
        <textarea
          aria-label={`Tools of ${name}`}
          placeholder="One tool on each line"
          spellcheck={false}
          wrap="off"
          rows={Math.min(Math.max(tools.length, 1), FEW)}
          value={tools.join('\n')}
          onInput={(event) => onChange({ tools: event.currentTarget.value.split('\n') })}
        />
      )}
      {effect && <small>Leaving renames {effect}</small>}
    </div>
  )
  // A key typed in one card must not redraw a thousand others.
  return useMemo(draw, [name, tools, on, effect, open])
}
