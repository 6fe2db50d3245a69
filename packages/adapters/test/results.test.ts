import { expect, test } from 'vitest'
import { textOf, toModelResult } from '../src/index.ts'

const png = { type: 'image', data: 'iVBORw0KGgoAAAA=', mimeType: 'image/png' }
const convert = (content, options, more) => toModelResult({ content, isError: false, ...more }, options)

test('long text is cut across blocks with one notice, never inside a character, and images stay', () => {
  const content = [{ type: 'text', text: 'abc' }, { type: 'text', text: 'd😀e' }, { type: 'text', text: 'f' }, png]
  expect(convert(content, { maxResultChars: 5 }).parts).toEqual([
    { type: 'text', text: 'abc' },
    { type: 'text', text: 'd\ufffd' },
    png,
    { type: 'text', text: expect.stringContaining('first 5 of 8 characters') },
  ])
})

test('the default limit is 100,000 characters', () => {
  const partsFor = (length) => convert([{ type: 'text', text: 'x'.repeat(length) }]).parts.length
  expect([partsFor(100_000), partsFor(100_001)]).toEqual([1, 2])
})

test('an image goes by its data, also from a resource, and at most twenty go', () => {
  const resource = { type: 'resource', resource: { uri: 'a:b', mimeType: 'image/png', blob: png.data } }
  expect(convert([{ ...png, mimeType: 'image/jpeg' }, resource]).parts).toEqual([png, png])
  expect(convert(Array(25).fill(png)).parts.slice(19)).toEqual([
    png,
    { type: 'text', text: expect.stringContaining('20 of 25') },
  ])
})

test.each([
  [{ type: 'image', data: 'PHN2Zz4=', mimeType: 'image/svg+xml' }, 'image/svg+xml'],
  [{ ...png, data: png.data.padEnd(6_000_000, 'A') }, 'over 5 MiB'],
  [{ type: 'audio', data: 'UklGR', mimeType: 'audio/wav' }, 'audio/wav'],
  [{ type: 'resource', resource: { uri: 'a:b', text: 'Body' } }, 'a:b]\nBody'],
  [{ type: 'resource', resource: { uri: 'a:b', mimeType: null, text: null, blob: 'AA==' } }, 'binary data'],
  [{ type: 'resource_link', uri: 'a:b', name: 'Notes' }, 'Notes: a:b'],
  [{ type: 'hologram' }, 'hologram'],
  [{ type: 'text', text: ' ' }, 'returned nothing'],
])('what a model cannot take as it is becomes text (%#)', (block, text) => {
  expect(convert([block]).parts).toEqual([{ type: 'text', text: expect.stringContaining(text) }])
})

test('structured content is given only when there is no text', () => {
  const structured = { structuredContent: { a: 1 } }
  expect(textOf(convert([png], {}, structured))).toBe('{"a":1}\n[An image: image/png]')
  expect(textOf(convert([{ type: 'text', text: 'One' }], {}, structured))).toBe('One')
})
