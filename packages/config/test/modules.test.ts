import { execFileSync } from 'node:child_process'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { applyConfig, importNaming, importPlugin, readConfig } from '../src/index.ts'
import { newHost, project, textOf, toolPlugin } from './project.ts'

async function answerOf(use, files) {
  const { folder } = project(files)
  const host = newHost()
  await host.load(await importPlugin(use, { from: folder }))
  return textOf(host, 'p')
}

test('TypeScript plugins with decorators share the service tokens of a file that both import', async () => {
  const { path } = project({
    'plugboard.json': { plugins: [{ use: './user.ts' }, { use: './provider.ts' }] },
    'token.ts': `import { defineService } from 'plugboard'; export const Word = defineService<string>('Word')`,
    'provider.ts': `import { Word } from './token'
      export default { name: 'provider', apply: (ctx: any) => ctx.provide(Word, 'shared') }`,
    'user.ts': `import { type Context, inject, injectable } from 'plugboard'
      import { Word } from './token.js'
      @injectable() class Speaker { constructor(@inject(Word) readonly word: string) {} }
      export default { name: 'user', inject: [Word], apply(ctx: Context) {
        ctx.tools.register({ name: 'p', description: '', execute: () => ctx.resolve(Speaker).word }) } }`,
  })
  const host = newHost()
  await applyConfig(host, await readConfig(path()))
  await host.ready()
  expect(await textOf(host, 'p')).toBe('shared')
})

test('top-level await, cycles, JSON, CommonJS, built-ins and import() all work', async () => {
  const imports = `import { sep } from 'node:path'; import os from 'node:os'; import { a, count, bump } from './a.js'
    import data from './data.json' with { type: 'json' }; import old, { named } from './old.cjs'
    const name = './computed.js'; bump()
    const later = [(await import('./later.js')).default, (await import(name)).default, (await import('node:path')).sep]`
  const files = {
    'p.mjs': toolPlugin('p', '[sep, typeof os.cpus, a(), count, data.n, old.named, named, ...later].join()', imports),
    'a.js': `#!/usr/bin/env node
      import { b } from './b.js'; export const a = () => b(); export const word = await 'cycle'
      export let count = 0; export function bump() { count++ }`,
    'b.js': `import { word } from './a.js'; export const b = () => word`,
    'data.json': '\uFEFF{ "n": 2 }',
    'old.cjs': `exports.named = require('./inner.cjs')() + require('node:path').sep`,
    'inner.cjs': `module.exports = () => 'cjs'`,
    'later.js': `export default 'later'`,
    'computed.js': `export default 'computed'`,
  }
  expect(await answerOf('./p.mjs', files)).toBe('/,function,cycle,1,2,cjs/,cjs/,later,computed,/')
})

test('a file knows its own place, and may make its own require', async () => {
  const source = `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url)
    const exports = import.meta.url, __dirname = 'mine'
    export default { name: [exports, __dirname, require('./x.json').x].join(), apply() {} }`
  const { path } = project({ 'a b/p.js': source, 'a b/x.json': { x: 1 } })
  expect((await importPlugin(path('a b/p.js'))).name).toBe(`${pathToFileURL(path('a b/p.js'))},mine,1`)
})

test('an installed plugin reaches the running core, whatever copy lies beside it', async () => {
  const answer = await answerOf('@acme/p', {
    'node_modules/plugboard/package.json': { name: 'plugboard', type: 'module', exports: './index.js' },
    'node_modules/plugboard/index.js': 'throw new Error("the wrong copy")',
    'node_modules/dep/package.json': { name: 'dep', main: 'index.js' },
    'node_modules/dep/index.js': 'exports.word = "installed"',
    'node_modules/@acme/p/package.json': {
      name: '@acme/p',
      exports: { import: './index.mjs' },
      peerDependencies: { plugboard: '*' },
    },
    'node_modules/@acme/p/index.mjs': `export { default } from './plugin.mjs'`,
    'node_modules/@acme/p/plugin.mjs': toolPlugin('p', 'word', `import { word } from 'dep'`),
  })
  expect(answer).toBe('installed')
})

test('a CommonJS plugin can require plugboard', async () => {
  const source = `module.exports = require('plugboard').definePlugin({ name: 'p', apply: (ctx) =>
    ctx.tools.register({ name: 'p', description: '', execute: () => 'old' }) })`
  expect(await answerOf('./p.cjs', { 'p.cjs': source })).toBe('old')
})

test('a plugin is the same object until a file of its own changes', async () => {
  const { path, write } = project({
    'p.js': toolPlugin('p', 'n', `import n from './n.js'`),
    'n.js': 'export default 1',
  })
  const first = await importPlugin(path('p.js'))
  expect(await importPlugin(path('p.js'))).toBe(first)
  write('n.js', 'export default 2')
  expect(await importPlugin(path('p.js'))).not.toBe(first)
})

test('a module can export a naming strategy', async () => {
  const { path } = project({
    'n.ts': `import { dsh } from 'plugboard/naming'; export const mine = { ...dsh, id: 'mine' }`,
  })
  expect((await importNaming(path('n.ts'))).id).toBe('mine')
})

test.each([
  ['./absent.js', '', 'there is no file'],
  ['absent', '', 'there is no package "absent"'],
  ['./p.ts', '"ééééé"\nconst = 1\n\n\n', 'p.ts:2: Unexpected token'],
  ['./p.js', '"ééééé"\nconst = 1\n\n\n', 'p.js:2: Unexpected token'],
  ['./p.js', 'let twice\nlet twice', 'p.js:2: Identifier `twice` has already been declared'],
  ['./p.js', '\n@mark class A {}', 'p.js:2: Decorators need TypeScript'],
  ['./p.ts', '\nnamespace N { export let n = 0 }', 'p.ts:2: Namespaces exporting non-const are not supported'],
  ['./p.js', '\n;/(/', 'p.js:2: Invalid regular expression'],
  ['./p.js', 'export { nope } from "plugboard"', 'imports "nope", which "plugboard" does not export'],
  ['./p.ts', 'throw new Error("no")', 'p.ts threw: no'],
  ['./p.ts', 'import { nope } from "plugboard"; nope()', 'p.ts imports "nope", which "plugboard" does not export'],
  ['./p.ts', 'import self, { a as b } from "./p.ts"; export default () => [self, b]', 'imports "a", which "./p.ts"'],
  ['./p.ts', 'import core, * as all from "plugboard"; core(all)', 'imports "default", which "plugboard"'],
  ['./p.ts', 'export default () => {}', 'is not a plugin'],
])('importing %s with %j says what is wrong', async (use, source, message) => {
  await expect(answerOf(use, { 'p.ts': source, 'p.js': source })).rejects.toThrow(message)
})

test.each([
  `import { exports } from './package.json'`,
  `import manifest from './package.json'; const exports = manifest.exports`,
  `import manifest from './package.json'; export const { exports } = manifest`,
  `import { exports } from './all.js'`,
])('the name "exports" is a file\'s to use: %s', async (preamble) => {
  const files = { 'package.json': { exports: 'mine' }, 'all.js': `export * from './package.json'` }
  expect(await answerOf('./p.js', { ...files, 'p.js': toolPlugin('p', 'exports', preamble) })).toBe('mine')
})

test('text that looks like an import, and an export with no value yet, are no mistakes', async () => {
  const preamble = 'import { unset } from "./a.js"; const text = `\nimport { nope } from "./a.js";\n`'
  const files = { 'a.js': 'export let unset', 'p.js': toolPlugin('p', 'typeof unset + text.length', preamble) }
  expect(await answerOf('./p.js', files)).toBe('undefined32')
})

test('every form of import and export means what it does to Node', async () => {
  const { path } = project({
    'main.mjs': `const early = self()
      import anonymous, { self, tag, Made, 'a-b' as dashed, again, all, count, bump } from './hub.mjs'
      import * as hub from './hub.mjs'
      export {} from './effect.mjs'
      const list = [typeof early, typeof this, typeof (self)(), anonymous.name]
      bump()
      if (!list) bump()
      else bump()
      const shadow = ((count) => count)('mine')
      export const { name } = { name: JSON.stringify([list, { count }, shadow, tag\`x\`, new Made().n, dashed, again,
        Object.keys(all).sort(), Object.keys(hub).sort(), anonymous(), hub.order]) }
      export default { name, apply() {} }`,
    'hub.mjs': `import { Made } from './leaf.mjs'
      export { Made, Made as 'a-c' }
      export * from './leaf.mjs'
      export * as all from './leaf.mjs'
      export { default as again, n as 'a-b' } from './leaf.mjs'
      export const n = 'the nearer one', order = []
      export default function () { return n }
      [order.push('hub')]`,
    'leaf.mjs': `export let count = 0, n = 1
      export function self() { return this }
      export function tag() { return typeof this }
      export const bump = () => count++
      export class Made { n = 2 }
      export default count
      count = 10`,
    'effect.mjs': `import { order } from './hub.mjs'; order.push('effect')`,
  })
  const print = `console.log((await import(process.argv[1])).default.name)`
  const byNode = execFileSync(process.execPath, ['-e', print, pathToFileURL(path('main.mjs')).href], {
    encoding: 'utf8',
  })
  expect((await importPlugin(path('main.mjs'))).name).toBe(byNode.trim())
})

test.each(['index', 'base'])('a cycle through an index file works as in Node, entered at %s.js', async (first) => {
  const preamble = `import './${first}.js'; import { Base, early, Late, sub } from './index.js'`
  const files = {
    'p.js': toolPlugin('p', '[new (sub())() instanceof Base, early, Late.name].join()', preamble),
    'index.js': `export * from './base.js'; export { sub, early } from './sub.js'; export { default as Late } from './late.js'
      export function hoisted() { return 'hoisted' }`,
    'base.js': `import { sub } from './index.js'; export class Base { sub = sub }`,
    'sub.js': `import { Base, hoisted } from './index.js'
      export const early = hoisted(), sub = () => class extends Base {}`,
    'late.js':
      first === 'index'
        ? `import { Base } from './index.js'; export default class extends Base {}`
        : 'export default () => {}',
  }
  expect(await answerOf('./p.js', files)).toBe('true,hoisted,default')
})

test('an optional import that is absent fails with the code that Node gives', async () => {
  const preamble = `const codes = await Promise.all(['absent', './absent.js'].map((name) => import(name).catch((e) => e.code)))`
  expect(await answerOf('./p.js', { 'p.js': toolPlugin('p', 'codes.join()', preamble) })).toBe(
    'ERR_MODULE_NOT_FOUND,ERR_MODULE_NOT_FOUND',
  )
})

test('CommonJS may be sloppy, return early, and resolve a path', async () => {
  const files = {
    'p.js': toolPlugin('p', 'word', `import { word } from './a.cjs'`),
    'a.cjs': `this.first = 010; exports.word = require('./b.cjs'); return; exports.word = 'too far'`,
    'b.cjs': `module.exports = 'b' + (require.resolve('./a.cjs').endsWith('a.cjs') && 8)`,
  }
  expect(await answerOf('./p.js', files)).toBe('b8')
})

test('a required file runs at its require, and sees what a cycle has exported so far', async () => {
  const files = {
    'p.js': toolPlugin('p', 'word', `import { word } from './a.cjs'`),
    'a.cjs': `exports.first = 'first'; if (!exports.first) require('./throws.cjs')
      try { require('./throws.cjs') } catch ({ code }) { exports.word = require('./b.cjs') + code }`,
    'b.cjs': `module.exports = require('./a.cjs').first`,
    'throws.cjs': `throw Object.assign(new Error('no'), { code: '!' })`,
  }
  expect(await answerOf('./p.js', files)).toBe('first!')
})

test('enums, namespaces, using and every kind of decorator work', async () => {
  const preamble = `const seen: string[] = []
    const note = (what: string) => (..._: unknown[]) => void seen.push(what)
    enum Level { Low, High }
    namespace Words { export const up = 'up' }
    @note('class') class Thing {
      @note('field') size = 1
      @note('method')
      async grow(@note('parameter') by: number) { return by }
    }
    { using _ = { [Symbol.dispose]: note('disposed') } }
    const grown = await new Thing().grow(Level.High)`
  expect(await answerOf('./p.ts', { 'p.ts': toolPlugin('p', '[...seen, Words.up, grown].join()', preamble) })).toBe(
    'field,parameter,method,class,disposed,up,1',
  )
})

test('a template keeps its line breaks wherever it stands', async () => {
  const preamble = 'const { text = `a\nb` } = {} as any, keys = { [`c\nd`]: 1 }'
  const source = toolPlugin('p', '[text, ...Object.keys(keys)].join()', preamble)
  expect(await answerOf('./p.ts', { 'p.ts': source })).toBe('a\nb,c\nd')
})

// Each `here(n)` is on line n, and notes the line that a stack trace gives for it.
const TYPESCRIPT_LINES = `import {
  type Context,
  injectable,
} from 'plugboard'
import { here } from './here.js'
interface Erased {
  gone: Context
}
enum Level { Low, High } // The compiler spreads this over lines, and joins the next.
const joined = [
  here(11),
  \`two
  lines \${here(13)}\`,
]
/** A comment
 * of two lines. */
@injectable()
class Thing {
  early = here(19)
  constructor(
    readonly size = here(21),
  ) { here(22) }
  chain() {
    return (
      Array.of(here(25))
        .map(() => here(26))
    )
  }
}
if (!joined) throw Level.Low
else
  here(32)
export const returned = new Thing().chain()
export default { name: 'p', apply() { here(34) } }`

const JAVASCRIPT_LINES = `#!/usr/bin/env node
import {
  here,
} from './here.js'
export
default
{ name: here(7) && import.meta.url, apply() {
  here(8) } }`

test.each([
  ['p.ts', TYPESCRIPT_LINES, [11, 13, 32, 19, 21, 22, 25, 26, 34]],
  ['crlf.ts', `\uFEFF${TYPESCRIPT_LINES.replaceAll('\n', '\r\n')}`, [11, 13, 32, 19, 21, 22, 25, 26, 34]],
  ['p.js', JAVASCRIPT_LINES, [7, 8]],
])('stack traces of %s give the lines of its source', async (name, source, lines) => {
  const { path } = project({
    [name]: source,
    'here.js': `const seen = []
      export const here = (line) => seen.push([line, new Error().stack.split('\\n')[2]])
      export default { name: 'here', seen, apply() {} }`,
  })
  await newHost().load(await importPlugin(path(name)))
  const { seen } = await importPlugin(path('here.js'))
  expect(seen).toEqual(lines.map((line) => [line, expect.stringContaining(`${name}:${line}:`)]))
})
