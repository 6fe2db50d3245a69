import { dirname, extname } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type BuildFailure, build, type ImportKind, type Loader } from 'esbuild'
import { transform } from 'sucrase'
import type { Source } from '../read/source.js'

/** One file, as the body of an async function of `exports` and `require`. */
export interface Unit extends Source {
  readonly code: string
  /** Whether it was written as CommonJS, and so has all its exports under `default`. */
  readonly commonJs: boolean
  readonly imports: ReadonlyMap<string, ImportKind>
}

const LOADERS: Record<string, Loader> = { '.ts': 'ts', '.mts': 'ts', '.cts': 'ts', '.json': 'json' }

/** esbuild lowers TypeScript and decorators, but not imports beside a top-level `await`. Sucrase does that. */
export async function compile({ path, text }: Source): Promise<Unit> {
  const loader = LOADERS[extname(path)] ?? 'js'
  const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) }
  const constants = { 'import.meta': meta, __filename: path, __dirname: meta.dirname }
  const { outputFiles, metafile } = await build({
    stdin: { contents: text, loader, sourcefile: path },
    bundle: true,
    plugins: [{ name: 'one-file', setup: (hooks) => hooks.onResolve({ filter: /./ }, () => ({ external: true })) }],
    format: 'esm',
    platform: 'node',
    target: 'node20',
    keepNames: true,
    // A file's own `exports` would hide the one that the compiled code fills, so such a file has its variables renamed.
    minifyIdentifiers: /\b(const|let|var|function) exports\b/.test(text),
    supported: { 'import-attributes': false, 'import-assertions': false },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
    write: false,
    metafile: true,
    logLevel: 'silent',
  }).catch((failure: Partial<BuildFailure>) => {
    const [error] = failure.errors ?? []
    throw error ? new SyntaxError(`${path}:${error.location?.line ?? 1}: ${error.text}`) : failure
  })

  const esm = (outputFiles[0]?.text ?? '').replace(/^#!.*/, '')
  const imports = new Map<string, ImportKind>()
  for (const { path: specifier, kind } of Object.values(metafile.outputs).flatMap((output) => output.imports)) {
    if (kind !== 'file-loader' && imports.get(specifier) !== 'import-statement') imports.set(specifier, kind)
  }
  return {
    path,
    text,
    code: transform(esm, { transforms: ['imports'] }).code,
    commonJs: loader === 'json' || Object.values(metafile.inputs).some((input) => input.format === 'cjs'),
    imports,
  }
}
