import { transformSync } from 'oxc-transform'
import { syntaxError } from './parse.ts'
import { onSourceLines } from './source-lines.ts'

/** TypeScript as JavaScript on the same lines. Decorators become calls of `babelHelpers`, which the loader supplies. */
export function toJavaScript(path: string, text: string): string {
  const { code, map, errors } = transformSync(path, text, {
    decorator: { legacy: true },
    helpers: { mode: 'External' as never },
    sourcemap: true,
  })
  // A warning counts too: it means that the code would run with another meaning.
  const [error] = errors
  // The compiler counts in bytes.
  if (error) throw syntaxError(path, Buffer.from(text).toString('utf8', 0, error.labels.at(-1)?.start), error.message)
  return map ? onSourceLines(path, code, map) : code
}
