import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Catalog, HostState } from '../src/protocol.ts'
import { useAnswer, useHost } from './hooks.ts'
import { Lab } from './lab/lab.tsx'
import { Empty, Status } from './parts/basics.tsx'
import { ThemeSwitch } from './parts/theme-switch.tsx'
import { Plugins } from './plugins/plugins.tsx'
import { Tools } from './tools/tools.tsx'

const VIEWS = { plugins: 'Plugins', tools: 'Tools', lab: 'Naming lab' }
type View = keyof typeof VIEWS
const ORDER = Object.keys(VIEWS) as View[]
const NO_TOOLS: Catalog = { tools: [], sizes: [] }

export function App() {
  const { link, state } = useHost()
  const view = useView()
  return (
    <>
      <header class="top">
        <h1>
          <img src="/icon.svg" alt="" />
          Plugboard <span>inspector</span>
        </h1>
        <nav aria-label="Views">
          {ORDER.map((id, index) => (
            <a key={id} href={`#${id}`} aria-current={id === view ? 'page' : undefined}>
              <kbd>{index + 1}</kbd> {VIEWS[id]}
            </a>
          ))}
        </nav>
        {state && (
          <span class="muted">
            naming <code>{state.naming}</code>
          </span>
        )}
        <span role="status">
          <Status is={link} />
        </span>
        <ThemeSwitch />
      </header>
      {link === 'lost' && <p class="banner">The host has stopped answering. This is the last that it said.</p>}
      {link === 'refused' && (
        <Empty title="This page needs its token">
          Open the whole link that the host printed. It changes each time the inspector starts.
        </Empty>
      )}
      {state && <Views state={state} view={view} />}
    </>
  )
}

/** Tools and the lab stay mounted, so that a search, a half-filled form or a draft survives a look at another. */
function Views({ state, view }: { state: HostState; view: View }) {
  const { answer: catalog = NO_TOOLS } = useAnswer('catalog', () => ({}), [state.catalogVersion])
  // The same element is not drawn again, which spares the lab each report from a busy host.
  const lab = useMemo(() => <Lab catalog={catalog} naming={state.naming} />, [catalog, state.naming])
  const shown = (id: View) => ({ class: `view ${id}`, hidden: view !== id })
  return (
    <main>
      <div {...shown('plugins')}>{view === 'plugins' && <Plugins state={state} catalog={catalog} />}</div>
      <div {...shown('tools')}>
        <Tools catalog={catalog} calls={state.calls} />
      </div>
      <div {...shown('lab')}>{lab}</div>
    </main>
  )
}

/** The view that the fragment names. Digits switch views, and `/` goes to the search box of the one that is shown. */
function useView(): View {
  const named = () => ORDER.find((id) => location.hash === `#${id}`) ?? 'plugins'
  const [view, setView] = useState(named)
  useEffect(() => {
    addEventListener('hashchange', () => setView(named()))
    addEventListener('keydown', (event) => {
      const field = (event.target as Element).closest<HTMLElement>(
        'input:not([type=checkbox], [type=radio]), textarea, select',
      )
      if (field && event.key === 'Escape' && !event.isComposing) {
        // The browser would empty a search box without telling the page.
        event.preventDefault()
        field.blur()
      }
      if (field || event.ctrlKey || event.metaKey || event.altKey) return
      const chosen = ORDER[Number(event.key) - 1]
      if (chosen) location.hash = chosen
      if (event.key !== '/') return
      event.preventDefault()
      document.querySelector<HTMLElement>('.view:not([hidden]) [type=search]')?.focus()
    })
  }, [])
  return view
}
