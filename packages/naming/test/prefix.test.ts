import { codex, dsh, nameCatalog, namePrefix, stable } from '@plugboard/naming'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bare } from './catalogs.js'

const text = fc.array(fc.constantFrom('a', 'b', '_', '__', '-', 'mcp__', 'x'.repeat(55), '_'.repeat(60)), {
  maxLength: 3,
})
const part = text.map((parts) => parts.join(''))
const catalog = fc.array(fc.record({ server: part, tool: part }), { minLength: 2, maxLength: 12 })

test.each([codex, dsh, stable, bare])(
  'under $id, a server renames only servers whose prefixes nest with its own',
  (strategy) => {
    const property = fc.property(catalog, (tools) => {
      const prefixOf = (server) =>
        namePrefix(
          strategy,
          tools.filter((tool) => tool.server === server),
        )
      const named = nameCatalog(strategy, tools)
      for (const { server, name } of named) expect(name.startsWith(prefixOf(server))).toBe(true)

      const own = prefixOf(tools[0].server)
      const [root] = tools
        .map(({ server }) => prefixOf(server))
        .filter((prefix) => own.startsWith(prefix))
        .sort()
      const near = ({ server }) => prefixOf(server).startsWith(root)
      expect(nameCatalog(strategy, tools.filter(near))).toEqual(named.filter(near))
    })
    fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) })
  },
)

test('a strategy that promises nothing has no prefix', () => {
  const tools = [{ server: 'files', tool: 'read' }]
  expect([namePrefix({ ...dsh }, tools), namePrefix(codex, tools)]).toEqual(['', 'mcp__files'])
})
