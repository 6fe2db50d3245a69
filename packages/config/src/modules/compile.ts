import { analyze, type Scope } from 'eslint-scope'
import { type Program, type Span, Visitor, visitorKeys } from 'oxc-parser'
import { bodyOf, type Source } from '../read/source.ts'
import { applyEdits, type Edit } from './edits.ts'
import { DEFAULT, LINKER, type Links, linksOf } from './linker.ts'
import { lineBreaksIn, parse } from './parse.ts'

/** How a file asks for another. */
type ImportKind = 'statement' | 'require' | 'import()'

/** One file, as the body of an async function. Its code is on the lines that it has in the file. */
export interface Unit extends Source, Pick<Links, 'importedNames' | 'exportedNames'> {
  readonly code: string
  /** Whether it fills `module.exports`, and so has no `exportedNames`. */
  readonly commonJs: boolean
  /** Each specifier that is written out. One that is used in several ways has the kind that needs it soonest. */
  readonly imports: ReadonlyMap<string, ImportKind>
}

export async function compile(source: Source): Promise<Unit> {
  const code = await javaScriptOf(source)
  const { program, module } = parse(source.path, code)
  const options = { sourceType: 'module', ecmaVersion: 2026, ignoreEval: true, childVisitorKeys: visitorKeys } as const
  const [, scope] = analyze(program as never, options).scopes as [global: Scope, module: Scope]
  const links = linksOf(program, module)

  const body = applyEdits(code, [
    ...program.body.flatMap((statement) => withoutImportOrExport(statement, code)),
    ...usesOfImports(program, scope, links),
    ...module.importMetas.map((span) => replacing(span, `${LINKER}.meta`, code)),
    ...module.dynamicImports.map(({ start }): Edit => [start, start + 'import'.length, `${LINKER}.import`]),
  ])
  const commonJs =
    links.exportedNames?.length === 0 &&
    scope.through.some(({ identifier }) => identifier.name === 'module' || identifier.name === 'exports')
  return {
    ...source,
    code: module.hasModuleSyntax ? `'use strict';${links.header}${body}` : body,
    commonJs,
    imports: importsOf(program, scope, links),
    importedNames: links.importedNames,
    exportedNames: commonJs ? undefined : links.exportedNames,
  }
}

async function javaScriptOf(source: Source): Promise<string> {
  if (source.path.endsWith('.json')) return `module.exports = JSON.parse(${JSON.stringify(bodyOf(source))})`
  const text = bodyOf(source).replace(/^#!.*/, '')
  return /\.[cm]?ts$/.test(source.path) ? (await import('./typescript.ts')).toJavaScript(source.path, text) : text
}

/** Keeps the line breaks of what it replaces. */
function replacing({ start, end }: Span, text: string, code: string): Edit {
  return [start, end, text + lineBreaksIn(code.slice(start, end))]
}

/** The header does the statement's work, so only what it declares is left. */
function withoutImportOrExport(statement: Program['body'][number], code: string): Edit[] {
  if (!/^(Import|Export)/.test(statement.type)) return []
  const declared = 'declaration' in statement && statement.declaration
  if (!declared) return [replacing(statement, ';', code)]
  const keywords = { start: statement.start, end: declared.start }
  const hasName = declared.type.endsWith('Declaration') && !('id' in declared && declared.id === null)
  if (hasName) return [replacing(keywords, ';', code)]
  return [replacing(keywords, `;const ${DEFAULT}=`, code), [statement.end, statement.end, ';']]
}

/** Each use of an imported variable reads it from its module, since an export can change. */
function usesOfImports(program: Program, scope: Scope, { variables }: Links): Edit[] {
  const called = new Set<object>()
  const shorthands = new Set<object>()
  const statements = new Set<number>()
  new Visitor({
    CallExpression: ({ callee }) => void called.add(callee),
    TaggedTemplateExpression: ({ tag }) => void called.add(tag),
    Property: ({ shorthand, value }) => void (shorthand && shorthands.add(value)),
    ExpressionStatement: ({ start }) => void statements.add(start),
  }).visit(program)

  return [...variables].flatMap(([name, value]) =>
    (scope.set.get(name)?.references ?? []).map(({ identifier }): Edit => {
      const [start, end] = identifier.range as [number, number]
      if (shorthands.has(identifier)) return [start, end, `${name}:${value}`]
      if (!called.has(identifier)) return [start, end, value]
      // The comma keeps the module from becoming `this`. A statement that began with `(` would continue the one before.
      return [start, end, `${statements.has(start) ? '0,' : ''}(0,${value})`]
    }),
  )
}

function importsOf(program: Program, scope: Scope, { specifiers }: Links): Unit['imports'] {
  const imports = new Map<string, ImportKind>(specifiers.map((specifier) => [specifier, 'statement']))
  const globals = new Set<object>(scope.through.map(({ identifier }) => identifier))
  const add = (specifier: object | undefined, kind: ImportKind): void => {
    const { value } = Object(specifier)
    if (typeof value === 'string' && (imports.get(value) ?? 'import()') === 'import()') imports.set(value, kind)
  }
  new Visitor({
    ImportExpression: ({ source }) => add(source, 'import()'),
    CallExpression({ callee, arguments: [specifier] }) {
      if (callee.type === 'Identifier' && callee.name === 'require' && globals.has(callee)) add(specifier, 'require')
    },
  }).visit(program)
  return imports
}
