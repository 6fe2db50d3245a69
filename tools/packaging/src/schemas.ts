import type { Plugin } from 'rolldown'

/**
 * Lets the bundler drop the SDK's schemas that nothing uses. The SDK builds them all when it is imported, and a bundler
 * keeps any call that it does not know to be pure.
 */
export const unusedSchemasDropped: Plugin = {
  name: 'unused-schemas-dropped',
  transform: {
    filter: { id: /@modelcontextprotocol[\\/]sdk[\\/]dist[\\/]esm[\\/]types\.js$/ },
    handler(code) {
      const values = this.parse(code)
        .body.map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
        .flatMap((node) => (node?.type === 'VariableDeclaration' ? node.declarations : []))
        .flatMap(({ init }) => (init?.type === 'CallExpression' ? init : []))
      return values.reduceRight(
        (text, { start, end }) =>
          `${text.slice(0, start)}/* @__PURE__ */ (() => ${text.slice(start, end)})()${text.slice(end)}`,
        code,
      )
    },
  },
}
