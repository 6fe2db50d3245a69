import {
  type CatalogEntry,
  type ComparedName,
  compareNaming,
  explainName,
  type NameExplanation,
  type NamingStrategy,
  nameCatalog,
  PlugboardError,
  type RawTool,
  renamesBetween,
} from '@plugboard/naming'
import type { Comparison, Draft, DraftServer, Treatment } from './protocol.ts'

const MAX_TOOLS = 100_000

/** Compares the servers that are on, and says what has been renamed by switching the others off. */
export function compareDraft(draft: Draft, strategies: readonly NamingStrategy[]): Comparison {
  const comparison = compareNaming(entriesOf(draft), strategies)
  const formerNames = strategies.map((strategy) => formerNamesOf(draft, strategy))
  const refusedNames = new Set(
    comparison.strategies.flatMap(({ refused }) => Object.values(refused).flat()).map(({ name }) => name),
  )
  const treatments: Treatment[] = []
  const indexes = new Map<string, number>()
  const treatmentOf = ({ name, changes, marks }: ComparedName): number => {
    const refused = name !== null && refusedNames.has(name)
    const key = marks.reduce((text, { kind, start, end }) => `${text} ${kind}${start}-${end}`, `${refused} ${changes}`)
    return indexes.getOrInsertComputed(key, () => treatments.push({ changes, marks, refused }) - 1)
  }
  return {
    strategies: comparison.strategies.map(({ refused, leaving, ...report }, column) => ({
      ...report,
      refused: Object.entries(refused).flatMap(([api, names]) =>
        names[0] ? { api, count: names.length, reason: names[0].reason } : [],
      ),
      leaving: leaving.map(({ server, renamed }) => ({ server, count: renamed.length })),
      renamed: formerNames[column]?.size ?? 0,
    })),
    tools: comparison.tools.map(({ server, tool, names }) => {
      const was = names.map(({ name }, column) => formerNames[column]?.get(name) ?? null)
      const row = { server, tool, names: names.map(({ name }) => name), treatments: names.map(treatmentOf) }
      return was.some(Boolean) ? { ...row, was } : row
    }),
    treatments,
  }
}

export function explainDraft(draft: Draft, strategy: NamingStrategy, target: RawTool): NameExplanation {
  return explainName(strategy, entriesOf(draft), target)
}

/** Each renamed tool's name while every server is on, by its name now. */
function formerNamesOf({ servers, reserved }: Draft, strategy: NamingStrategy): Map<string | null, string> {
  if (servers.every(isOn)) return new Map()
  const before = nameCatalog(strategy, toolsOf(servers), reserved)
  const after = nameCatalog(strategy, toolsOf(servers.filter(isOn)), reserved)
  return new Map(renamesBetween(before, after).map(({ from, to }) => [to, from]))
}

function entriesOf({ servers, reserved }: Draft): CatalogEntry[] {
  const count = servers.reduce((sum, { tools }) => sum + tools.length, reserved.length)
  if (count > MAX_TOOLS) {
    const message = `The naming lab takes up to ${MAX_TOOLS} tools, and this is ${count}. Remove some servers.`
    throw new PlugboardError('LIMIT_EXCEEDED', message)
  }
  return [...toolsOf(servers.filter(isOn)), ...reserved.map((tool) => ({ tool }))]
}

function toolsOf(servers: readonly DraftServer[]): RawTool[] {
  return servers.flatMap(({ name, tools }) => tools.map((tool) => ({ server: name, tool })))
}

function isOn({ on }: DraftServer): boolean {
  return on
}
