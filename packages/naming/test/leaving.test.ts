import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { codex, compareNaming, dsh, nameCatalog, renamesBetween, stable } from '../src/index.ts'
import { catalog, everyStrategy, seeded, strategyOf, tools } from './catalogs.ts'

const leaving = (list, strategy) => compareNaming(list, [strategy]).strategies[0].leaving

test('under codex, a namespace loses its tag when its only rival leaves', () => {
  const list = tools('basic-server:lookup', 'basic_server:query', 'docs:search')
  expect(leaving(list, codex)).toEqual([
    {
      server: 'basic-server',
      renamed: [
        {
          server: 'basic_server',
          tool: 'query',
          from: 'mcp__basic_server_eec657cc7f92__query',
          to: 'mcp__basic_server__query',
        },
      ],
    },
    {
      server: 'basic_server',
      renamed: [
        {
          server: 'basic-server',
          tool: 'lookup',
          from: 'mcp__basic_server_756d1be7d674__lookup',
          to: 'mcp__basic_server__lookup',
        },
      ],
    },
  ])
  expect(leaving([...list, ...tools('basic.server:third')], codex)).toEqual([])
})

test('a tie ends when one of two parties leaves, and stable has none to end', () => {
  const list = tools('a:b__c', 'a__b:c')
  expect(leaving(list, dsh).map(({ renamed }) => renamed[0].to)).toEqual(['mcp__a__b__c', 'mcp__a__b__c'])
  expect(leaving(list, stable)).toEqual([])
})

test.each(everyStrategy)(
  'under $id, the renames are those of naming the catalog again without the server',
  async (strategy) => {
    await fc.assert(
      fc.property(catalog, fc.boolean(), (list, reserve) => {
        const reserved = reserve ? [nameCatalog(strategy, list.slice(0, 1))[0].name] : []
        const before = nameCatalog(strategy, list, reserved)
        const expected = [...new Set(list.map(({ server }) => server))].flatMap((server) => {
          const staying = list.filter((tool) => tool.server !== server)
          const renamed = renamesBetween(before, nameCatalog(strategy, staying, reserved))
          return renamed.length > 0 ? [{ server, renamed }] : []
        })
        expect(leaving([...list, ...reserved.map((tool) => ({ tool }))], strategy)).toEqual(expected)
      }),
      seeded,
    )
  },
)

test.each([
  ['two tools clash', (index) => `t${index || 1}`, ['s0', 's1'], 202],
  ['all tools clash', () => 'same', [], 200],
])('an independent strategy is not run again for each server when %s', (_, toolOf, servers, calls) => {
  const nameOf = vi.fn(({ tool }) => tool)
  const list = Array.from({ length: 200 }, (_, index) => ({ server: `s${index}`, tool: toolOf(index) }))
  expect(leaving(list, strategyOf(nameOf, { independent: true })).map(({ server }) => server)).toEqual(servers)
  expect(nameOf).toHaveBeenCalledTimes(calls)
})
