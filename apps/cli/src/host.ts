import { readFile } from 'node:fs/promises'
import { createHost, type Host } from '@plugboard/core'
import { strategies } from '@plugboard/naming'
import { oneOf, type Values } from './command.js'
import { beforeExit, exiting } from './exit.js'
import { hasTerminal } from './terminal/line.js'
import { log, printError } from './terminal/output.js'

/** The options of every command that opens a host. */
export const hostOptions = {
  config: { short: 'c', value: 'FILE', multiple: true, help: 'A config file; repeat it to add more' },
  naming: { value: 'ID', help: 'The naming strategy: dsh (the default), codex or stable' },
} as const

/** What a command can ask of `openHost`. */
export interface HostSettings {
  /** False leaves `Ask` for the command to provide. By default it is the terminal, if there is one. */
  readonly ask?: boolean
  /** Applies edits to the config while the command runs. */
  readonly watch?: boolean
  /** Lets the command run with no config file at all. */
  readonly optional?: boolean
  /** Runs before anything in the config starts: the place to load the command's own plugins and listeners. */
  readonly prepare?: (host: Host) => unknown
}

/** A running host. It is disposed when the process exits. */
export interface OpenHost {
  readonly host: Host
  /** Whether something in the config did not load. Each cause has been printed. */
  readonly failed: boolean
}

/** Starts everything that the config names, in parallel. A server that fails does not stop the others. */
export async function openHost(options: Values<typeof hostOptions>, settings: HostSettings = {}): Promise<OpenHost> {
  const host = createHost({ naming: oneOf('naming strategy', strategies, options.naming ?? 'dsh'), log })
  beforeExit(() => host.dispose())
  if (settings.ask !== false && hasTerminal()) await host.load((await import('./terminal/ask.js')).terminalAsk)
  await settings.prepare?.(host)

  const { mcpClient } = await import('@plugboard/mcp-client')
  const servers: Record<string, { command: string }> = {}
  for (const file of options.config) Object.assign(servers, JSON.parse(await readFile(file, 'utf8')).mcpServers)
  const loads = await Promise.allSettled(
    Object.entries(servers).map(([id, server]) => host.load(mcpClient, { ...server, serverName: id }, { id })),
  )
  exiting.throwIfAborted()
  const failures = loads.filter((load) => load.status === 'rejected')
  for (const { reason } of failures) printError(reason)
  return { host, failed: failures.length > 0 }
}
