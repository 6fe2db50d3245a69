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
  ['./p.ts', '\nconst = 1', /p\.ts:2: Expected identifier/],
  ['./p.ts', 'throw new Error("no")', 'p.ts threw: no'],
  ['./p.ts', 'import { nope } from "plugboard"; nope()', 'p.ts imports "nope", which "plugboard" does not export'],
  ['./p.ts', 'import self, { a as b } from "./p.js"; export default () => [self, b]', 'imports "a", which "./p.js"'],
  ['./p.ts', 'import core, * as all from "plugboard"; core(all)', 'imports "default", which "plugboard"'],
  ['./p.ts', 'export default () => {}', 'is not a plugin'],
])('importing %s with %j says what is wrong', async (use, source, message) => {
  await expect(answerOf(use, { 'p.ts': source })).rejects.toThrow(message)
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

test.runIf(process.platform === 'linux')('imports go on after Ctrl-C has ended the compiler', async () => {
  const files = { 'p.ts': toolPlugin('p', '"up"') }
  await answerOf('./p.ts', files)
  const compiler = Number(execFileSync('pgrep', ['-P', String(process.pid), '-x', 'esbuild']))
  process.kill(compiler, 'SIGINT')
  expect(await Promise.all([answerOf('./p.ts', files), answerOf('./p.ts', files)])).toEqual(['up', 'up'])
})
