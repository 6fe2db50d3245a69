import type { Instance } from '../plugins/instance.ts'
import type { ToolResult } from './result.ts'
import type { RunningCall } from './running-call.ts'
import type { NamespaceOptions, ToolArgs, ToolId, ToolInfo } from './types.ts'

type PublicName = Pick<ToolInfo, 'name' | 'namespace' | 'localName'>

/** A tool as its owner registered it, before it has a public name. */
export interface Source {
  readonly owner: Instance
  readonly facts: Omit<ToolInfo, keyof PublicName>
  readonly options: NamespaceOptions
  execute(args: ToolArgs, run: RunningCall): Promise<ToolResult>
}

/** A tool under its public name. */
export interface Entry {
  readonly info: ToolInfo
  readonly source: Source
}

/** Gives `source` a public name. */
export function entryOf(source: Source, { name, namespace, localName }: PublicName): Entry {
  const named = localName === undefined ? { name } : { name, namespace, localName }
  return { info: Object.freeze(Object.assign(named, source.facts)), source }
}

/** Whether two public names are the same, in both their halves too. */
export function sameName(a: PublicName, b: PublicName): boolean {
  return a.name === b.name && a.namespace === b.namespace && a.localName === b.localName
}

/** Tools by public name and by raw names. A name is only ever looked up here, never parsed. */
export class Catalog {
  readonly #byName = new Map<string, Entry>()
  /** Native tools are under `undefined`. */
  readonly #byServer = new Map<string | undefined, Map<string, Entry>>()
  #sorted: ToolInfo[] | undefined

  constructor(entries: Iterable<Entry> = []) {
    for (const entry of entries) this.add(entry)
  }

  find(target: string | ToolId): Entry | undefined {
    if (typeof target === 'string') return this.#byName.get(target)
    // `target` may be anything at all, since a call never throws.
    return this.#byServer.get(target?.server)?.get(target?.tool)
  }

  entries(): Iterable<Entry> {
    return this.#byName.values()
  }

  entriesOf(server: string): Entry[] {
    return [...(this.#byServer.get(server)?.values() ?? [])]
  }

  list(): ToolInfo[] {
    this.#sorted ??= Array.from(this.entries(), ({ info }) => info).sort(byName)
    return this.#sorted.slice()
  }

  add(entry: Entry): void {
    const { name, server, tool } = entry.info
    this.#byName.set(name, entry)
    this.#byServer.getOrInsertComputed(server, () => new Map()).set(tool, entry)
    this.#sorted = undefined
  }

  delete({ info: { name, server, tool } }: Entry): void {
    const siblings = this.#byServer.get(server)
    this.#byName.delete(name)
    siblings?.delete(tool)
    if (siblings?.size === 0) this.#byServer.delete(server)
    this.#sorted = undefined
  }
}

/** The order of every list of tools. Names are unique, and no locale is involved. */
export function byName(a: ToolInfo, b: ToolInfo): number {
  return a.name < b.name ? -1 : 1
}
