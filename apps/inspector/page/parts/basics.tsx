import type { ComponentChildren } from 'preact'
import type { ToolRow } from '../../src/protocol.ts'
import { spelled } from '../format.ts'

interface PanelProps {
  name: string
  title: string
  /** What stands beside the title. */
  aside?: ComponentChildren
  children: ComponentChildren
}

export function Panel({ name, title, aside, children }: PanelProps) {
  return (
    <section class={`panel ${name}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  )
}

/** A state of a plugin, a server or the connection. The style sheet gives each its colour. */
export function Status({ is }: { is: string }) {
  return (
    <span class="status" data-is={is}>
      {is}
    </span>
  )
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  )
}

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null
}

/** A tool as its server knows it. */
export function RawName({ server, tool }: Pick<ToolRow, 'server' | 'tool'>) {
  return (
    <span class="raw">
      {server === undefined ? <i>native</i> : <bdi>{spelled(server)}</bdi>}
      <code>{spelled(tool)}</code>
    </span>
  )
}

export function Bar({ share }: { share: number }) {
  return (
    <span class="bar">
      <span style={{ width: `${Math.max(share * 100, 2)}%` }} />
    </span>
  )
}
