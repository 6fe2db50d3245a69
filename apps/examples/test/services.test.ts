import { findLeaks, testHost } from 'plugboard/testing'
import { expect, test } from 'vitest'
import { memoryStore, notes, Store } from '../src/services/plugins.ts'
import { outputOf } from './program.ts'

test('notes go to whichever store is provided', async (t) => {
  const host = testHost(t)
  const store = new Map()
  host.provide(Store, store)
  await host.load(notes)

  await host.tools.call('remember', { topic: 'tea', note: 'Green.' })
  expect([...store]).toEqual([['tea', 'Green.']])
})

test('notes leaves nothing behind', async (t) => {
  const host = testHost(t)
  await host.load(memoryStore)
  expect(await findLeaks(host, notes)).toEqual([])
})

test('the program shows the consumer following its provider', async () => {
  expect(await outputOf('services')).toMatch(/waiting, tools \[\].*active.*three minutes.*waiting, tools \[\]/s)
})
