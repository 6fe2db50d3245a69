import { stdioServer } from '@plugboard/fixtures'
import { describe, expect, test } from 'vitest'
import { classic, jsonOf, quickly, setUp, textOf } from './harness.ts'

describe.each(classic)('over %s', (_, start) => {
  test('a result of 32 MB arrives whole, with no character cut in two', async () => {
    const { load, call } = setUp()
    await load(await start())
    expect(textOf(await call('big', { bytes: 32_000_000, fill: 'a€' })) === 'a€'.repeat(8_000_000)).toBe(true)
  })

  test.each([
    ['far', { bytes: 5_000_000 }],
    ['only in bytes', { bytes: 12_000, fill: '€' }],
  ])('a result that is %s over the limit is refused, and the server is usable afterwards', async (_, args) => {
    const { load, call } = setUp()
    await load({ ...(await start()), maxMessageBytes: 10_000, reconnect: quickly })
    expect((await call('big', args)).error).toEqual({
      code: 'MESSAGE_TOO_LARGE',
      message: expect.stringMatching(/10000 bytes.*maxMessageBytes/),
    })
    expect(textOf(await call('big', { bytes: 9_000 }))).toHaveLength(9_000)
  })
})

test.each([false, true])('on stdio only the oversized call fails (id last: %s)', async (idLast) => {
  const { load, call, server } = setUp()
  await load({ ...stdioServer({ idLast }), maxMessageBytes: 10_000 })
  const { pid } = server()
  // The text and the structure both hold ids of the other running call.
  const decoy = { content: [{ type: 'text', text: '\\"},"id":2}'.repeat(30_000) }], structuredContent: { id: 2 } }
  const [other, oversized] = await Promise.all([call('sleep', { ms: 300 }), call('reply', { result: decoy })])
  expect([textOf(other), oversized.error?.code]).toEqual(['awake', 'MESSAGE_TOO_LARGE'])
  expect(jsonOf(await call('whoami')).pid).toBe(pid)
})

test('an oversized line that is no message fails no call', async () => {
  const { load, call, server } = setUp()
  await load({ ...stdioServer(), maxMessageBytes: 10_000 })
  expect(textOf(await call('print', { stdout: `${'x'.repeat(100_000)}\n` }))).toBe('printed')
  expect(server().warnings).toEqual([expect.stringContaining('10000 bytes')])
})

test('a tool list over the limit fails the load with the limit', async () => {
  await expect(setUp().load({ ...stdioServer(), maxMessageBytes: 500 })).rejects.toMatchObject({
    code: 'MESSAGE_TOO_LARGE',
  })
})
