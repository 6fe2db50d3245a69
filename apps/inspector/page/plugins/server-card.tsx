import { useState } from 'preact/hooks'
import type { ServerSummary } from '../../src/protocol.ts'
import { counted, spelled } from '../format.ts'
import { useAnswer } from '../hooks.ts'
import { Problem, Status } from '../parts/basics.tsx'

/** A list can have 100,000 malformed tools. */
const MOST_SET_ASIDE = 200

export function ServerCard({ server, tools, startOpen }: { server: ServerSummary; tools: number; startOpen: boolean }) {
  const [open, setOpen] = useState(startOpen || server.status === 'failed')
  return (
    <details class="server" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <bdi class="title">{spelled(server.name)}</bdi>
        {server.setAside > 0 && <span class="chip warn">{server.setAside} set aside</span>}
        <span class="muted">{counted(tools, 'tool')}</span>
        <Status is={server.status} />
      </summary>
      {open && <Details server={server} />}
    </details>
  )
}

function Details({ server }: { server: ServerSummary }) {
  // Each report from the host is a new `server`, so this follows stderr too.
  const { answer } = useAnswer('server', () => ({ name: server.name }), [server])
  if (!answer) return null
  const { endpoint, pid, protocol, setAside, warnings, stderr } = answer
  const facts = [endpoint.kind, protocol && `revision ${protocol}`, pid && `process ${pid}`]
  return (
    <>
      <Problem text={server.cause} />
      <dl>
        <dt>{endpoint.kind === 'http' ? 'URL' : 'Command'}</dt>
        <dd>
          <code class="endpoint">
            {endpoint.kind === 'http' ? endpoint.url : [endpoint.command, ...endpoint.args].join(' ')}
          </code>
        </dd>
        <dt>Connection</dt>
        <dd>{facts.filter(Boolean).join(' · ')}</dd>
        {setAside.length > 0 && <dt>Set aside</dt>}
        {setAside.slice(0, MOST_SET_ASIDE).map(({ tool, reason }) => (
          <dd key={tool}>
            <code>{spelled(tool)}</code> <span class="muted">{reason}</span>
          </dd>
        ))}
        {setAside.length > MOST_SET_ASIDE && <dd class="muted">and {setAside.length - MOST_SET_ASIDE} more</dd>}
        {warnings.length > 0 && <Log title="Warnings" text={warnings.join('\n')} />}
        {stderr && <Log title="stderr" text={stderr} />}
      </dl>
    </>
  )
}

function Log({ title, text }: { title: string; text: string }) {
  return (
    <>
      <dt>{title}</dt>
      <dd class="log">
        <pre>{text.trimEnd()}</pre>
      </dd>
    </>
  )
}
