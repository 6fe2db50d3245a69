import type { EntryReport } from '@plugboard/config'
import type { Handle, PluginState } from '@plugboard/core'
import type { McpServer, McpServerStatus } from '@plugboard/mcp-client'
import { table } from '../terminal/layout.ts'
import { oneLine, paint, type Style } from '../terminal/output.ts'

const STYLES: Partial<Record<PluginState | McpServerStatus, Style>> = {
  active: 'green',
  ready: 'green',
  failed: 'red',
  unloaded: 'dim',
}

const stateOf = (state: PluginState | McpServerStatus): string => paint(STYLES[state] ?? 'yellow', state)

/** Plugins and their children, each with its state, and what it waits for or why it failed. */
export function treeLines(handles: readonly Handle[], missing: readonly EntryReport[] = []): string[] {
  const rows = (handle: Handle, branch: string, trunk: string): string[][] => [
    [branch + oneLine(handle.id), stateOf(handle.state) + reasonOf(handle)],
    ...handle.children.flatMap((child, index, { length }) =>
      index === length - 1 ? rows(child, `${trunk}└─ `, `${trunk}   `) : rows(child, `${trunk}├─ `, `${trunk}│  `),
    ),
  ]
  return table([...handles.flatMap((handle) => rows(handle, '', '')), ...missing.map(missingRow)])
}

function reasonOf({ state, waitingFor, error }: Handle): string {
  return state === 'waiting' ? oneLine(` for ${waitingFor.join(', ')}`) : causeOf(error)
}

function causeOf(error: Error | undefined): string {
  return error ? oneLine(`: ${error.message.split('\n', 1)[0]}`) : ''
}

function missingRow({ id, error }: EntryReport): string[] {
  return [oneLine(id), stateOf('failed') + causeOf(error)]
}

/** A line for each server. */
export function statusLines(servers: readonly McpServer[], missing: readonly EntryReport[]): string[] {
  const rows = servers.map(({ name, status, pid }) => [oneLine(name), stateOf(status) + (pid ? `  pid ${pid}` : '')])
  return table([...rows, ...missing.map(missingRow)])
}

/** All that is known of one server. */
export function serverLines(server: McpServer): string[] {
  const { name, status, endpoint, pid, protocol, cause, setAside, warnings, stderr } = server
  const rows = (title: string, text: string | number = ''): string[][] =>
    text === '' ? [] : `${text}`.split(/\r?\n/).map((line, index) => [index > 0 ? '' : title, oneLine(line)])
  return [
    `${paint('bold', name)} is ${stateOf(status)}`,
    ...table(
      [
        ...(endpoint.kind === 'http'
          ? rows('url', endpoint.url)
          : rows('command', [endpoint.command, ...endpoint.args].join(' '))),
        ...rows('pid', pid),
        ...rows('protocol', protocol),
        ...rows('cause', cause?.message),
        ...setAside.flatMap(({ tool, reason }) => rows('set aside', `${tool}: ${reason}`)),
        ...warnings.flatMap((warning) => rows('warning', warning)),
        ...rows('stderr', stderr.trimEnd()),
      ],
      '  ',
    ),
  ]
}
