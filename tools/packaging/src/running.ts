import { join } from 'node:path'
import type { Plugin } from 'rolldown'
import { importsOf } from './imports.ts'
import { type EntryPoint, entryPoints, manifestOf, packageOf, root } from './workspace.ts'

/** Whether it imports a package that the user may not have installed. */
export function needsOptionalPeer({ source }: EntryPoint): boolean {
  const { peerDependenciesMeta = {} } = manifestOf(root)
  return importsOf(source).some((specifier) => peerDependenciesMeta[packageOf(specifier)]?.optional)
}

/**
 * Writes the table by which plugin modules import the running Plugboard. An application's bundler follows its imports,
 * and would fail on an optional peer that is absent, so the entry points that need one are left out.
 */
export const listRunningCopies: Plugin = {
  name: 'list-running-copies',
  load(id) {
    if (id !== join(root, 'packages/config/src/modules/running.ts')) return
    const rows = entryPoints()
      .filter((entry) => !needsOptionalPeer(entry))
      .map(({ specifier, source }) => `${JSON.stringify(specifier)}: () => import(${JSON.stringify(source)})`)
    return `export const running = { ${rows.join(', ')} }`
  },
}
