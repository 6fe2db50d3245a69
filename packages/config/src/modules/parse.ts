import { type Node, type ParseResult, parseSync, visitorKeys } from 'oxc-parser'

/** Parses an ES module or a CommonJS file, whichever `code` is, or throws a `SyntaxError` that gives the line. */
export function parse(path: string, code: string): ParseResult {
  const as = (sourceType: 'unambiguous' | 'commonjs'): ParseResult =>
    parseSync(path, code, { lang: 'js', sourceType, range: true, showSemanticErrors: true })
  const first = as('unambiguous')
  // Only CommonJS may `return` at the top level.
  const parsed = first.errors.length > 0 && !first.module.hasModuleSyntax ? as('commonjs') : first
  const [error] = parsed.errors
  if (error) throw syntaxError(path, code.slice(0, error.labels.at(-1)?.start ?? 0), error.message)
  return parsed
}

/** Every node of a tree, each after its parent. Oxc's own `Visitor` keeps its callbacks, and so the tree, for ever. */
export function nodesOf(root: Node): Node[] {
  const nodes = [root]
  for (const node of nodes) {
    for (const key of visitorKeys[node.type] ?? []) {
      const value = Reflect.get(node, key)
      for (const child of Array.isArray(value) ? value : [value]) if (child) nodes.push(child)
    }
  }
  return nodes
}

/** `before` is the file's text up to the mistake. */
export function syntaxError(path: string, before: string, message: string): SyntaxError {
  return new SyntaxError(`${path}:${lineBreaksIn(before).length + 1}: ${message}`)
}

/** The line breaks of `text`, and nothing else. */
export function lineBreaksIn(text: string): string {
  return text.replace(/[^\n]+/g, '')
}
