import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { codex, dsh, nameCatalog } from '../src/index.ts'
import { namesOf, strategyOf, tools } from './catalogs.ts'

const tag = (input) => `_${createHash('sha256').update(input).digest('hex').slice(0, 12)}`

test.each([codex, dsh])('under $id, every party to a tie is tagged and no other tool is', (strategy) => {
  expect(namesOf(nameCatalog(strategy, tools('a:b__c', 'a__b:c', 'a:d', 'a:d')))).toEqual([
    `mcp__a__b__c${tag('a\0b__c')}`,
    `mcp__a__b__c${tag('a__b\0c')}`,
    'mcp__a__d',
  ])
})

test.each([
  ['a list', ['mcp__a__b']],
  ['a set', new Set(['mcp__a__b'])],
  ['anything with has', { has: (name) => name === 'mcp__a__b' }],
])('a name reserved by %s is never given', (_, reserved) => {
  expect(namesOf(nameCatalog(dsh, tools('a:b', 'a:c'), reserved))).toEqual([`mcp__a__b${tag('a\0b')}`, 'mcp__a__c'])
})

test("a counter steps past another tool's untouched name and past a reserved one", () => {
  const list = tools('a:b', `a:b${tag('a\0b')}`)
  expect(namesOf(nameCatalog(dsh, list, ['mcp__a__b', `mcp__a__b${tag('a\0b\x001')}`]))).toEqual([
    `mcp__a__b${tag('a\0b\x002')}`,
    `mcp__a__b${tag('a\0b')}`,
  ])
})

test.each([1, 100, 108, 109, 114, 118])(
  'a tied codex pair follows its name, with a server of %i characters',
  (size) => {
    const server = 's'.repeat(size)
    const named = nameCatalog(codex, tools(`${server}:tt`, `${server}:_tt`))
    for (const { name, namespace, localName } of named) {
      expect(name.length).toBeLessThanOrEqual(128)
      expect(name.startsWith(namespace)).toBe(true)
      expect(localName.slice(-13)).toBe(name.slice(-13))
      if (size <= 100) expect(`${namespace}__${localName.replace(/^_+/, '')}`).toBe(name)
    }
  },
)

test("a tied pair steps past another tool's pair, though their names differ", () => {
  const named = nameCatalog(codex, tools('a:_', 'a:__', `a:_${tag('a\0_')}`))
  expect(named[0].localName).toBe(`_${tag('a\0_\x001')}`)
})

test('a cut never leaves half a character', () => {
  const [{ name }] = nameCatalog(
    strategyOf(() => '😀'.repeat(12)),
    tools('a:b', 'a:c'),
  )
  expect(name).toBe('😀'.repeat(5) + tag('a\0b'))
})

test.each([codex, dsh])('under $id, tools that differ only in where a NUL stands are both kept', (strategy) => {
  const list = tools(':\0', '\0:', 'a\0:b', 'a:\0b')
  expect(new Set(namesOf(nameCatalog(strategy, list))).size).toBe(4)
})

test.each([codex, dsh])('under $id, tools that differ only in lone surrogates do not queue for one tag', (strategy) => {
  const list = Array.from({ length: 1000 }, (_, index) => ({ server: 'a', tool: String.fromCharCode(0xd800 + index) }))
  let lookups = 0
  const named = nameCatalog(strategy, list, { has: () => ++lookups < 0 })
  expect(new Set(namesOf(named)).size).toBe(1000)
  expect(lookups).toBeLessThan(3000)
})
