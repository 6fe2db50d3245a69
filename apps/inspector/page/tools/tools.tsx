import { useMemo, useState } from 'preact/hooks'
import type { CallRecord, Catalog, ToolRow } from '../../src/protocol.ts'
import { counted, figure, spelled } from '../format.ts'
import { Empty, Panel, RawName } from '../parts/basics.tsx'
import { LongList } from '../parts/long-list.tsx'
import { SearchBox, useSearch } from '../parts/search.tsx'
import { RecentCalls } from './recent-calls.tsx'
import { type Scope, Sizes } from './sizes.tsx'
import { ToolDetail } from './tool-detail.tsx'

export function Tools({ catalog, calls }: { catalog: Catalog; calls: readonly CallRecord[] }) {
  const [query, setQuery] = useState('')
  const [scope, setScope] = useState<Scope>('all')
  const [chosen, choose] = useState<Pick<ToolRow, 'server' | 'tool'>>()
  /** How often Enter has asked for the form of the chosen tool, which may still be on its way. */
  const [entered, setEntered] = useState(0)

  const inScope = useMemo(
    () => (scope === 'all' ? catalog.tools : catalog.tools.filter(({ server }) => server === scope.server)),
    [catalog, scope],
  )
  const found = useSearch(inScope, (row) => `${row.name} ${row.server ?? ''} ${row.tool} ${row.summary}`, query)
  const selected = found.findIndex(({ server, tool }) => tool === chosen?.tool && server === chosen.server)
  const total = counted(catalog.tools.length, 'tool')

  return (
    <>
      <Sizes sizes={catalog.sizes} scope={scope} onScope={setScope} />
      <Panel
        name="catalog"
        title="Catalog"
        aside={
          <>
            <output class="muted">{found === catalog.tools ? total : `${figure(found.length)} of ${total}`}</output>
            <SearchBox label="Search tools" query={query} onQuery={setQuery} />
          </>
        }
      >
        <div class="tool-row columns">
          <span>The model sees</span>
          <span>The server hears</span>
        </div>
        {found.length === 0 && <Empty title={catalog.tools.length > 0 ? 'No tool matches' : 'No tools'} />}
        <LongList
          label="Tools"
          items={found}
          rowHeight={54}
          selected={selected}
          onSelect={(row) => {
            choose(row)
            setEntered(0)
          }}
          onEnter={() => setEntered(entered + 1)}
          topic={JSON.stringify([query, scope])}
        >
          {({ name, server, tool, summary }) => (
            <div class="tool-row">
              <code>{spelled(name)}</code>
              <RawName server={server} tool={tool} />
              <span class="muted">{summary}</span>
            </div>
          )}
        </LongList>
      </Panel>
      <Panel name="detail" title="Tool">
        {chosen ? (
          <ToolDetail
            key={JSON.stringify([chosen.server, chosen.tool])}
            id={chosen}
            catalog={catalog}
            entered={entered}
          />
        ) : (
          <Empty title="Choose a tool">Read its definition, and call it through the host.</Empty>
        )}
      </Panel>
      <RecentCalls calls={calls} />
    </>
  )
}
