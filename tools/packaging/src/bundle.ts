import { chmodSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { basename, isAbsolute, join } from 'node:path'
import { build } from 'rolldown'
import { builtinsOnDemand } from './builtins.js'
import { entryPoints, find, packageOf } from './workspace.js'

/** On the way to a first tool list, where Node takes longer to find a package's many files than to run them. */
const INLINED = new Set([
  '@cfworker/json-schema',
  '@modelcontextprotocol/sdk',
  'env-paths',
  'eventemitter3',
  'eventsource-parser',
  'fastest-levenshtein',
  'jsonc-parser',
  'reflect-metadata',
  'tsyringe',
  'undici',
  'valibot',
  'zod',
])

function isExternal(specifier: string, importer = ''): boolean {
  if (isBuiltin(specifier)) return true
  if (specifier.startsWith('.') || specifier.startsWith('\0') || isAbsolute(specifier)) return false
  return (
    !specifier.startsWith('@plugboard/') && !INLINED.has(packageOf(specifier)) && !importer.includes('node_modules')
  )
}

/** Bundles every entry point and program at once, so that they share one copy of core. Returns the modules that went in. */
export async function bundle(dir: string): Promise<string[]> {
  const programs = find('apps/cli/src/bin/*.ts').map((source) => [basename(source, '.ts'), source])
  const libraries = entryPoints().map(({ bundle, source }) => [basename(bundle, '.js'), source])
  const { output } = await build({
    input: Object.fromEntries([...libraries, ...programs]),
    platform: 'node',
    external: isExternal,
    plugins: [builtinsOnDemand],
    resolve: { mainFields: ['es2015', 'module', 'main'] },
    transform: { target: 'node20' },
    output: { dir, format: 'esm', comments: false },
  })
  for (const [name] of programs) chmodSync(join(dir, `${name}.js`), 0o755)
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
}
