import { useMemo, useState } from 'preact/hooks'
import type { Catalog, ComparedRow, Comparison } from '../../src/protocol.ts'
import { counted } from '../format.ts'
import { useAnswer } from '../hooks.ts'
import { Empty, Panel, Problem } from '../parts/basics.tsx'
import { LongList } from '../parts/long-list.tsx'
import { SearchBox, useSearch } from '../parts/search.tsx'
import { ComparisonRow, StrategyHeads } from './comparison.tsx'
import { draftOf, example } from './draft.ts'
import { Editor } from './editor.tsx'
import { Steps } from './steps.tsx'

const NOTHING: Comparison = { strategies: [], tools: [], treatments: [] }

export function Lab({ catalog, naming }: { catalog: Catalog; naming: string }) {
  const [board, setBoard] = useState(example)
  const [query, setQuery] = useState('')
  const [onlyDifferences, setOnlyDifferences] = useState(false)
  const [chosen, choose] = useState<{ row?: ComparedRow; index: number }>({ index: 1 })
  const [strategy, setStrategy] = useState(naming)

  const { answer: comparison = NOTHING, error } = useAnswer('compare', () => draftOf(board), [board, naming])
  const { strategies, tools } = comparison
  const listed = useMemo(() => {
    const kept = onlyDifferences ? tools.filter((row) => row.was || differs(row)) : tools
    return [...kept.filter((row) => row.was), ...kept.filter((row) => !row.was)]
  }, [tools, onlyDifferences])
  const rows = useSearch(listed, (row) => wordsOf(row, comparison), query)
  const selected = placeOf(chosen, rows)
  const target = rows[selected]
  const off = board.servers.filter(({ on }) => !on).length

  return (
    <>
      <Editor board={board} onBoard={setBoard} catalog={catalog} strategies={strategies} />
      <Panel
        name="comparison"
        title="What the model sees"
        aside={
          <>
            <output class="muted">{counted(rows.length, 'tool')}</output>
            <span class="legend">
              <mark class="changed">changed</mark> <mark class="tag">tag</mark>
            </span>
            <label class="check">
              <input type="checkbox" onChange={(event) => setOnlyDifferences(event.currentTarget.checked)} />
              Only differences
            </label>
            <SearchBox label="Search names" query={query} onQuery={setQuery} />
          </>
        }
      >
        <Problem text={error} />
        <div class="sheet">
          <StrategyHeads strategies={strategies} naming={naming} off={off} />
          {rows.length === 0 && (
            <Empty title="Nothing to compare">Add a server and some tools, or search for less.</Empty>
          )}
          <LongList
            label="Names"
            items={rows}
            rowHeight={62}
            selected={selected}
            onSelect={(row, index) => choose({ row, index })}
            onEnter={() => document.querySelector<HTMLElement>('.steps :checked')?.focus()}
            topic={JSON.stringify([query, onlyDifferences, off])}
          >
            {(row) => <ComparisonRow row={row} comparison={comparison} onStrategy={setStrategy} />}
          </LongList>
        </div>
      </Panel>
      {target && (
        <Steps board={board} target={target} strategies={strategies} strategy={strategy} onStrategy={setStrategy} />
      )}
    </>
  )
}

function differs({ names }: ComparedRow): boolean {
  return names.some((name) => name !== names[0])
}

/** What a search can find a row by. */
function wordsOf({ server, tool, names, treatments }: ComparedRow, comparison: Comparison): string {
  const refused = treatments.some((index) => comparison.treatments[index]?.refused)
  return [server, tool, ...names, refused ? 'refused' : ''].join(' ')
}

/** The selection follows its tool when rows move, and stays in place when the tool's own name is being edited. */
function placeOf({ row, index }: { row?: ComparedRow; index: number }, rows: readonly ComparedRow[]): number {
  const isIt = (other?: ComparedRow) => other?.tool === row?.tool && other?.server === row?.server
  const moved = isIt(rows[index]) ? index : rows.findIndex(isIt)
  return Math.min(moved < 0 ? index : moved, rows.length - 1)
}
