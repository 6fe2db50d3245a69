import type { Plugin } from 'rolldown'

const IMPORT = /^import (\{[^}]*\}|[\w$]+) from ("node:[^"]+");$/gm

/**
 * Has the bundle take Node's modules as `require` would. An `import` reads every export of one, and so loads the parts
 * that it keeps back until they are used: WebCrypto, file streams, standard input.
 */
export const builtinsOnDemand: Plugin = {
  name: 'builtins-on-demand',
  renderChunk: (code) =>
    code.replace(
      IMPORT,
      (_, names: string, id: string) =>
        `const ${names.replaceAll(' as ', ': ')} = globalThis.process.getBuiltinModule(${id});`,
    ),
}
