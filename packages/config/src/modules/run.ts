import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import { compileFunction } from 'node:vm'
import { messageOf } from '@plugboard/core'
import { __decorate, __param } from 'tslib'
import type { Unit } from './compile.ts'
import { LINKER, type Linker } from './linker.ts'

export type Exports = Record<string, unknown>

/** How a running file reaches other modules. */
export interface Neighbours extends Pick<Linker, 'namespace' | 'import'> {
  /** What `require` gives, or `undefined` to leave it to Node. */
  require(specifier: string): unknown
}

/** Runs a compiled file, which fills `exports`. */
export async function runUnit({ path, code, commonJs }: Unit, exports: Exports, neighbours: Neighbours): Promise<void> {
  const linker: Linker = {
    ...neighbours,
    meta: { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) },
    export: (name, get) => Object.defineProperty(exports, name, { get, enumerable: true }),
    exportAll(namespace) {
      for (const name of Object.keys(namespace)) {
        if (name !== 'default' && !Object.hasOwn(exports, name)) linker.export(name, () => Reflect.get(namespace, name))
      }
    },
  }
  const nodesRequire = createRequire(path)
  const module = { exports: {} }
  const variables = {
    [LINKER]: linker,
    babelHelpers: { decorate: __decorate, decorateParam: __param },
    require: Object.assign((id: string) => neighbours.require(id) ?? nodesRequire(id), nodesRequire),
    module,
    exports: module.exports,
    __filename: path,
    __dirname: dirname(path),
  }
  // A file that requires this one in a cycle gets what is there so far.
  if (commonJs) linker.export('default', () => module.exports)
  try {
    // The inner function lets the file declare a `require` or `__dirname` of its own.
    const outer = compileFunction(`return async function () {${code}\n}`, Object.keys(variables), { filename: path })
    await outer(...Object.values(variables)).call(commonJs ? module.exports : undefined)
  } catch (cause) {
    throw new Error(`${path} threw: ${messageOf(cause)}`, { cause })
  }
  if (commonJs) linker.exportAll(Object(module.exports))
}
