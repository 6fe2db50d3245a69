import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { dsh, nameCatalog, stable } from '../src/index.ts'
import { catalog, namesOf, pair, seeded, tools } from './catalogs.ts'

const nameOf = (tool, strategy = stable) => strategy.assign([tool])[0].name
const word = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...'aZ9-'), minLength, maxLength, size: 'max' })

test('a name depends on its own server and tool alone', async () => {
  await fc.assert(
    fc.property(catalog, (list) => {
      const named = nameCatalog(stable, list)
      expect(namesOf(named)).toEqual(named.map((tool) => nameOf(tool)))
    }),
    seeded,
  )
})

test('no two of all the short, confusable tools share a name', () => {
  const units = ['', 'a', '_', '.', '\0', '\ud800', '\ufffd']
  const texts = [...new Set(units.flatMap((a) => units.flatMap((b) => units.map((c) => a + b + c))))]
  const list = texts.flatMap((server) => texts.map((tool) => ({ server, tool })))
  expect(new Set(namesOf(stable.assign(list))).size).toBe(list.length)
})

test("a tool cannot spell out another's tagged name", () => {
  const name = nameOf({ server: 'a', tool: 'b.c' })
  expect(nameOf({ server: 'a', tool: name.slice('mcp__a__'.length) })).not.toBe(name)
})

test('a name is one that every model API accepts', async () => {
  const any = fc.string({ unit: 'binary', maxLength: 80, size: 'max' })
  await fc.assert(
    fc.property(fc.oneof(pair, fc.record({ server: any, tool: any })), (tool) => {
      expect(nameOf(tool)).toMatch(/^[A-Za-z][A-Za-z0-9_-]{0,63}$/)
    }),
    seeded,
  )
})

test('an ordinary tool has its dsh name, and so has a short one that needs cleaning', async () => {
  const words = (size) => fc.array(word(1, size), { minLength: 1, maxLength: 3 }).map((list) => list.join('_'))
  await fc.assert(
    fc.property(fc.record({ server: words(6), tool: words(11) }), (tool) => {
      expect(nameOf(tool)).toBe(`mcp__${tool.server}__${tool.tool}`)
      expect(nameOf(tool)).toBe(nameOf(tool, dsh))
    }),
    seeded,
  )
  const list = tools('Brave Search:web.search', 'gateway:github__issues')
  expect(stable.assign(list)).toEqual(dsh.assign(list))
})

test("the tool's part is cut only when nothing is left of the server's", async () => {
  await fc.assert(
    fc.property(word(1, 90), word(1, 90), (server, tool) => {
      fc.pre(server.length + tool.length > 57)
      const [, serverPart, toolPart] = /^mcp__([^_]*)__([^_]*)_[0-9a-f]{12}$/.exec(nameOf({ server, tool }))
      expect(toolPart).toBe(tool.slice(0, 44))
      expect(serverPart).toBe(server.slice(0, 44 - toolPart.length))
    }),
    seeded,
  )
})
