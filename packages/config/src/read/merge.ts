import { dirname } from 'node:path'
import { PlugboardError } from '@plugboard/core'
import type { McpClientConfig } from '@plugboard/mcp-client'
import type { Config, EntryId, EntryProblem, PluginEntry } from '../config.ts'
import type { Declaration, Declarations } from '../formats/declarations.ts'
import { checkServer, draftServer, UnfitValue } from '../formats/server.ts'
import { type Outside, Variables } from '../formats/variables.ts'

/** Merges files in order, then fills in the entries that won. Rules add up. */
export async function merge(
  files: readonly Declarations[],
  outside: Outside,
): Promise<Omit<Config, 'files' | 'ownFile'>> {
  const winners = new Map<string, Declaration>()
  for (const entry of files.flatMap((file) => file.entries)) {
    if ((winners.get(entry.id) ?? entry).kind !== entry.kind) {
      throw entry.field.error(`has the id "${entry.id}", which a server and a plugin cannot share. Rename one.`)
    }
    winners.set(entry.id, entry)
  }

  const servers: McpClientConfig[] = []
  const plugins: PluginEntry[] = []
  const disabled: EntryId[] = []
  const problems: EntryProblem[] = []
  // One at a time, since an entry may put a question to a person.
  for (const { kind, id, field, dialect, disabled: off } of winners.values()) {
    const variables = new Variables(dialect, outside, id)
    try {
      if (off) disabled.push({ kind, id })
      else if (kind === 'server') servers.push(await checkServer(await draftServer(field, variables), field, variables))
      else {
        const config = await variables.expandAll(field.at('config'))
        plugins.push({ id, use: field.at('use').text(), from: dirname(field.document.path), config })
      }
    } catch (error) {
      if (!(error instanceof PlugboardError)) throw error
      // A mistake in our own format is the file's. One that a variable may have brought in is the entry's alone.
      if (dialect.format === 'plugboard' && error.code === 'INVALID_CONFIG' && !(error instanceof UnfitValue))
        throw error
      problems.push({ kind, id, error })
    }
  }
  return {
    servers,
    plugins,
    naming: files.findLast((file) => file.naming)?.naming,
    rules: files.flatMap((file) => file.rules),
    disabled,
    problems,
    warnings: files.flatMap((file) => file.warnings),
  }
}
