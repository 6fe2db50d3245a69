import { globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'

/** The parts of a package.json that the tools read. */
export interface Manifest {
  name: string
  version: string
  packageManager?: string
  exports?: Record<string, string>
  dependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
  peerDependenciesMeta?: Record<string, { optional?: boolean }>
}

/** The repository's root folder. */
export const root: string = join(import.meta.dirname, '../../..')

/** The compiler, as a script for Node. */
export const tsc: string = join(root, 'node_modules/typescript/bin/tsc')

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/** Files and folders under the root, as absolute paths. */
export function find(...patterns: string[]): string[] {
  return globSync(patterns, { cwd: root, exclude: ['**/node_modules'] })
    .map((path) => join(root, path))
    .sort()
}

/** The package that a bare import names. */
export function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')
}

/** An entry point of the published package. */
export interface EntryPoint {
  /** What users import, such as `plugboard/adapters/langchain`. */
  specifier: string
  /** Its file in dist/lib, without the extension. */
  name: string
  source: string
}

/**
 * The root's `exports` is the one list of them. Each file there is named after a workspace entry point:
 * `adapters-langchain.js` is built from `@plugboard/adapters/langchain`.
 */
export function entryPoints(): EntryPoint[] {
  const sources = new Map(
    find('{packages,apps}/*/').flatMap((folder) =>
      Object.entries(manifestOf(folder).exports ?? {}).map(([subpath, file]) => [
        basename(folder) + subpath.slice(1).replaceAll('/', '-'),
        join(folder, file),
      ]),
    ),
  )
  return Object.entries(manifestOf(root).exports ?? {})
    .filter(([, file]) => file.endsWith('.js'))
    .map(([subpath, file]) => {
      const name = basename(file, '.js')
      const source = sources.get(name)
      if (!source) throw new Error(`The root exports ${file}, but no workspace entry point has that name.`)
      return { specifier: `plugboard${subpath.slice(1)}`, name, source }
    })
}
