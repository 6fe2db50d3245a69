import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'

/** The parts of a package.json that the tools read. */
export interface Manifest {
  name: string
  version: string
  license?: string
  exports?: Record<string, string | { types: string; default: string }>
  dependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
}

/** The repository's root folder. */
export const root: string = fileURLToPath(new URL('../../..', import.meta.url))

/** The compiler, as a script for Node. */
export const tsc: string = join(root, 'node_modules/typescript/bin/tsc')

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/** Files under the root, as absolute paths. */
export function find(...patterns: string[]): string[] {
  return globSync(patterns, { cwd: root, absolute: true, ignore: ['**/node_modules/**'] }).sort()
}

/** The package that a bare import names. */
export function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')
}

/** The published entry points. The root's `exports` is the one list of them, and each `types` path names its source. */
export function entryPoints(): { specifier: string; source: string; types: string; bundle: string }[] {
  return Object.entries(manifestOf(root).exports ?? {}).flatMap(([subpath, target]) => {
    if (typeof target === 'string') return []
    const source = join(root, target.types.replace('dist/types/', '').replace(/\.d\.ts$/, '.ts'))
    return {
      specifier: `plugboard${subpath.slice(1)}`,
      source,
      types: join(root, target.types),
      bundle: target.default,
    }
  })
}
