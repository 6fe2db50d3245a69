import { useRef, useState } from 'preact/hooks'
import type { PluginAction, PluginNode } from '../../src/protocol.ts'
import { request } from '../client.ts'
import { spelled } from '../format.ts'
import { Problem, Status } from '../parts/basics.tsx'

const LABELS: Record<PluginAction, string> = { reload: 'Reload', unload: 'Unload', loadAgain: 'Load again' }

export function Branches({ nodes }: { nodes: readonly PluginNode[] }) {
  return (
    <ul class="branches">
      {nodes.map((node) => (
        <li key={node.key}>
          <PluginRow node={node} />
          {node.children.length > 0 && <Branches nodes={node.children} />}
        </li>
      ))}
    </ul>
  )
}

function PluginRow({ node }: { node: PluginNode }) {
  const row = useRef<HTMLDivElement>(null)
  const [reloading, setReloading] = useState(false)
  const [refusal, setRefusal] = useState<string>()

  const act = async (action: PluginAction) => {
    // The other buttons go when they have done their work, and would take the keyboard's place with them.
    if (action !== 'reload') row.current?.focus()
    setRefusal(undefined)
    setReloading(action === 'reload')
    await request('plugin', { key: node.key, action }).catch((error: Error) => setRefusal(error.message))
    setReloading(false)
  }

  return (
    <div ref={row} class="plugin" tabIndex={-1}>
      <div class="line">
        <span class="title">
          <bdi>{spelled(node.id)}</bdi>
          {node.name !== node.id && <span class="muted">{spelled(node.name)}</span>}
        </span>
        <Status is={reloading ? 'reloading' : node.state} />
        <span class="actions">
          {node.actions.map((action) => (
            <button key={action} type="button" aria-label={`${LABELS[action]} ${node.id}`} onClick={() => act(action)}>
              {LABELS[action]}
            </button>
          ))}
        </span>
      </div>
      {node.waitingFor.length > 0 && (
        <p class="note">
          Waits for <code>{node.waitingFor.join(', ')}</code>
        </p>
      )}
      <Problem text={refusal ?? node.error} />
    </div>
  )
}
