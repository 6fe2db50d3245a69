import type { EcmaScriptModule, Program } from 'oxc-parser'

/** What compiled code calls in the place of `import` and `export`. */
export interface Linker {
  namespace(specifier: string): object
  export(name: string, get: () => unknown): void
  exportAll(namespace: object): void
  import(specifier: string): Promise<object>
  readonly meta: object
}

/** The variable that holds a file's `Linker`. */
export const LINKER = '__plugboard'
/** The variable that holds a default export with no name of its own. */
export const DEFAULT = '__default'

/** A file's `import` and `export` statements, in the terms of the `Linker`. */
export interface Links {
  /** One line of code that does their work. It goes before the rest of the file. */
  readonly header: string
  /** The modules that they name, in the order in which those must run. */
  readonly specifiers: readonly string[]
  /** For each imported variable, the expression that reads its value now. */
  readonly variables: ReadonlyMap<string, string>
  /** What they take from other modules by name. */
  readonly importedNames: readonly { readonly specifier: string; readonly name: string }[]
  /** Left out if there is an `export *`, so that only running the file can tell. */
  readonly exportedNames?: readonly string[]
}

export function linksOf(program: Program, { staticImports, staticExports }: EcmaScriptModule): Links {
  const specifiers = program.body.flatMap((statement) => ('source' in statement && statement.source?.value) || [])
  const namespaces = new Map(specifiers.map((specifier, index) => [specifier, `__import${index}`]))
  const importedNames: Links['importedNames'][number][] = []
  const read = (specifier: string, name: string | null): string => {
    if (name === null) return `${namespaces.get(specifier)}`
    importedNames.push({ specifier, name })
    return `${namespaces.get(specifier)}[${JSON.stringify(name)}]`
  }

  const variables = new Map(
    staticImports.flatMap(({ moduleRequest, entries }) =>
      entries.map(({ localName, importName }) => [localName.value, read(moduleRequest.value, nameOf(importName))]),
    ),
  )
  const exported = staticExports
    .flatMap(({ entries }) => entries)
    .map(({ exportName, moduleRequest, importName, localName }) => {
      const local = localName.kind === 'Name' ? localName.name : DEFAULT
      return { name: nameOf(exportName), value: moduleRequest ? read(moduleRequest.value, nameOf(importName)) : local }
    })
  const named = exported.filter(({ name }) => name !== null)
  const stars = exported.filter(({ name }) => name === null)

  const header = [
    ...namespaces
      .entries()
      .map(([from, variable]) => `const ${variable}=${LINKER}.namespace(${JSON.stringify(from)});`),
    ...named.map(({ name, value }) => `${LINKER}.export(${JSON.stringify(name)},()=>${value});`),
    ...stars.map(({ value }) => `${LINKER}.exportAll(${value});`),
  ].join('')
  const exportedNames = stars.length > 0 ? undefined : named.map(({ name }) => name as string)
  return { header, specifiers, variables, importedNames, exportedNames }
}

/** `null` stands for a `*`. */
function nameOf({ kind, name }: { kind: string; name: string | null }): string | null {
  return kind === 'Default' ? 'default' : name
}
