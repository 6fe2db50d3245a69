import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { ImportKind, Plugin } from 'esbuild'
import { transform } from 'sucrase'
import { bodyOf, type Source } from '../read/source.ts'
import { firstError, runEsbuild } from './esbuild.ts'

/** One file, as the body of an async function of `exports` and `require`. */
export interface Unit extends Source {
  readonly code: string
  /** Whether it was written as CommonJS, and so has all its exports under `default`. */
  readonly commonJs: boolean
  readonly imports: ReadonlyMap<string, ImportKind>
  /** What its `import` statements take by name. */
  readonly importedNames: readonly { readonly specifier: string; readonly name: string }[]
  /** Left out if only running it can tell: it is CommonJS, or has an `export *`. */
  readonly exportedNames?: readonly string[]
}

/** A use of the `exports` that the compiled code fills, so that esbuild renames a file's own variable of that name. */
const RESERVE_EXPORTS = 'data:text/javascript,exports;export{}'

const oneFile: Plugin = {
  name: 'one-file',
  setup: (hooks) =>
    hooks.onResolve({ filter: /./ }, ({ path }) => (path === RESERVE_EXPORTS ? null : { external: true })),
}

/** esbuild lowers TypeScript and decorators, but not imports beside a top-level `await`. Sucrase does that. */
export async function compile(source: Source): Promise<Unit> {
  const { path, text } = source
  const unmarked = bodyOf(source)
  const contents = path.endsWith('.json') ? `module.exports = JSON.parse(${JSON.stringify(unmarked)})` : unmarked
  const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) }
  const constants = { 'import.meta': meta, __filename: path, __dirname: meta.dirname }
  const { outputFiles, metafile } = await runEsbuild({
    stdin: { contents, loader: /\.[cm]?ts$/.test(path) ? 'ts' : 'js', sourcefile: path },
    bundle: true,
    plugins: [oneFile],
    inject: [RESERVE_EXPORTS],
    format: 'esm',
    platform: 'node',
    target: 'node20',
    keepNames: true,
    // With no templates and no comments left, a line that starts with `import` or `export` is such a statement.
    supported: { 'import-attributes': false, 'import-assertions': false, 'template-literal': false },
    legalComments: 'none',
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
    write: false,
    metafile: true,
    logLevel: 'silent',
  }).catch((thrown) => {
    const error = firstError(thrown)
    throw error ? new SyntaxError(`${path}:${error.location?.line ?? 1}: ${error.text}`) : thrown
  })

  const esm = (outputFiles[0]?.text ?? '').replace(/^#!.*/, '')
  const [output] = Object.values(metafile.outputs)
  const imports = new Map<string, ImportKind>()
  for (const { path: specifier, kind } of output?.imports ?? []) {
    if (kind !== 'file-loader' && imports.get(specifier) !== 'import-statement') imports.set(specifier, kind)
  }
  const commonJs = Object.values(metafile.inputs).some((input) => input.format === 'cjs')
  return {
    path,
    text,
    code: transform(esm, { transforms: ['imports'] }).code,
    commonJs,
    imports,
    importedNames: importedNames(esm),
    exportedNames: commonJs || /^export \* from /m.test(esm) ? undefined : output?.exports,
  }
}

/** esbuild reports which modules are imported but not which names, so these are read from its output. */
function importedNames(esm: string): Unit['importedNames'] {
  const statements = esm.matchAll(/^import ([\w$]+)?(?:, )?(?:\* as [\w$]+|\{([^}]*)\})? from "(.*)";$/gm)
  return [...statements].flatMap(([, byDefault, list = '', specifier = '']) => {
    const names = list.split(',').flatMap((item) => /^\s*([\w$]+)(?:\s|$)/.exec(item)?.[1] ?? [])
    return (byDefault ? ['default', ...names] : names).map((name) => ({ specifier, name }))
  })
}
