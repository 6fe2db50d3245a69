import { content } from '@plugboard/core'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { testHost, textOf, tool } from './support.js'

const jsonSchema = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] }

test.each([
  ['JSON Schema', jsonSchema],
  ['a Standard Schema', z.object({ n: z.int() })],
])('arguments are checked against %s before the tool runs', async (_, input) => {
  const { host } = testHost()
  const execute = vi.fn(({ n }) => n * 2)
  host.tools.register({ ...tool('double', execute), input })
  expect(host.tools.list()).toMatchObject([{ name: 'double', tool: 'double', inputSchema: jsonSchema }])
  expect((await host.tools.call('double', { n: 'x' })).error).toEqual({
    code: 'INVALID_ARGUMENTS',
    message: expect.stringMatching(/"double": n: /),
  })
  expect(textOf(await host.tools.call({ tool: 'double' }, { n: 2, absent: undefined }))).toBe('4')
  expect(execute).toHaveBeenCalledTimes(1)
})

test.each([
  ['a bare Zod shape', { n: z.number() }],
  ['Zod inside JSON Schema', { type: 'object', properties: { n: z.number() } }],
  ['bare properties', { n: { type: 'number' } }],
  ['a schema of a string', z.string()],
  ['a schema that cannot give JSON Schema', { '~standard': { version: 1, vendor: 'old', validate: () => ({}) } }],
  ['text', 'object'],
])('%s is refused as input, with the remedy', (_, input) => {
  expect(() => testHost().host.tools.register({ ...tool('t'), input })).toThrow(
    expect.objectContaining({ code: 'INVALID_TOOL', message: expect.stringMatching(/"t".*Pass JSON Schema/) }),
  )
})

const image = { type: 'image', data: 'AA==', mimeType: 'image/png' }
const text = (value) => ({ type: 'text', text: value })
test.each([
  ['text', { content: [text('text')] }],
  [{ content: [1] }, { content: [text('{"content":[1]}')], structuredContent: { content: [1] } }],
  [[1, null], { content: [text('[1,null]')] }],
  [undefined, { content: [] }],
  [content('look', image), { content: [text('look'), image] }],
])('what a tool returns becomes a result (%#)', async (value, result) => {
  const { host } = testHost()
  host.tools.register(tool('t', () => value))
  expect(await host.tools.call('t')).toEqual({ ...result, isError: false })
})

test('what a tool throws becomes a result that a model can read', async () => {
  const { host } = testHost()
  host.tools.register(tool('t', () => Promise.reject(new Error('no ink'))))
  const message = 'Tool "t" failed: no ink'
  expect(await host.tools.call('t')).toEqual({
    content: [text(message)],
    isError: true,
    error: { code: 'TOOL_FAILED', message },
  })
})

test('a name is taken until its tool is removed', () => {
  const { host, names } = testHost()
  const remove = host.tools.register(tool('t'))
  expect(() => host.tools.register(tool('t'))).toThrow(expect.objectContaining({ code: 'TOOL_NAME_TAKEN' }))
  remove()
  host.tools.register(tool('t'))
  remove()
  expect(names()).toEqual(['t'])
})
