import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { codex, dsh, nameCatalog } from '../src/index.ts'
import { bare, catalog, everyStrategy, idOf, namesOf, reordered, seeded } from './catalogs.ts'

describe.each(everyStrategy)('nameCatalog under $id', (strategy) => {
  test('gives every tool one name of its own, within the limit and never a reserved one', async () => {
    await fc.assert(
      fc.property(catalog, (list) => {
        const reserved = namesOf(nameCatalog(strategy, list)).filter((_, index) => index % 3 === 0)
        const named = nameCatalog(strategy, list, reserved)
        expect(named.map(idOf)).toEqual([...new Set(list.map(idOf))])
        expect(new Set([...namesOf(named), ...reserved]).size).toBe(named.length + reserved.length)
        expect(namesOf(named).filter((name) => name.length > strategy.maxLength)).toEqual([])
      }),
      seeded,
    )
  })

  test('gives the same names in any order', async () => {
    const byId = (list) => new Map(nameCatalog(strategy, list).map((tool) => [idOf(tool), tool]))
    await fc.assert(
      fc.property(reordered, ([list, shuffled]) => {
        expect(byId(shuffled)).toEqual(byId(list))
      }),
      seeded,
    )
  })
})

test.each([codex, dsh, bare])('under $id, a name changes if and only if it clashed', async (strategy) => {
  await fc.assert(
    fc.property(catalog, (list) => {
      const named = nameCatalog(strategy, list)
      const given = namesOf(strategy.assign(named))
      const clashed = given.map((name) => given.indexOf(name) !== given.lastIndexOf(name))
      expect(named.map(({ name }, index) => name !== given[index])).toEqual(clashed)
    }),
    seeded,
  )
})

test('codex pairs stay unique and within the limit when ties are broken', async () => {
  await fc.assert(
    fc.property(catalog, (list) => {
      const keys = nameCatalog(codex, list).map(({ namespace, localName }) => namespace + localName)
      expect(new Set(keys).size).toBe(keys.length)
      expect(keys.filter((key) => key.length > 126)).toEqual([])
    }),
    seeded,
  )
})

test("a tagged pair avoids one that reads the same only with its namespace's last underscore", () => {
  const tied = [
    { server: 'a', tool: '' },
    { server: 'a', tool: '__' },
  ]
  const digits = nameCatalog(codex, tied)[0].localName.slice(-12)
  const named = nameCatalog(codex, [...tied, { server: 'a__', tool: digits }])
  expect(new Set(named.map(({ namespace, localName }) => namespace + localName)).size).toBe(3)
})
