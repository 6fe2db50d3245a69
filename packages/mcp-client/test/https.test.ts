import { certificate, type HttpOptions, httpServer, journal } from '@plugboard/fixtures'
import { describe, expect, test } from 'vitest'
import { setUp, textOf, trustedCertificate } from './harness.ts'

async function connected(options: HttpOptions = {}, config = {}) {
  const heard = journal()
  const { url } = await httpServer({ ...options, tls: trustedCertificate(), journal: heard.path })
  const host = setUp()
  await host.load({ url, ...config })
  return { ...host, heard, url }
}

describe('a server that prefers HTTP/2', () => {
  test('is spoken to in HTTP/1.1', async () => {
    const { call, heard, url } = await connected()
    expect(textOf(await call('echo', { text: 'hi' }))).toBe('hi')
    expect(new Set(heard.read('http').map(({ httpVersion }) => httpVersion))).toEqual(new Set(['1.1']))
    await fetch(url, { method: 'DELETE' })
    expect(heard.read('http').at(-1)?.httpVersion, 'what another client gets').toBe('2.0')
  })

  test('runs more calls at once than it allows streams, and each can be cancelled alone', async () => {
    const { call, heard } = await connected()
    const controllers = Array.from({ length: 5 }, () => new AbortController())
    const calls = controllers.map(({ signal }) => call('hang', {}, { signal }))
    await expect.poll(() => heard.read('tools/call')).toHaveLength(5)
    for (const [index, controller] of controllers.entries()) {
      controller.abort()
      expect((await calls[index])?.error?.code).toBe('TOOL_CANCELLED')
      await expect.poll(() => heard.read('hung up')).toHaveLength(index + 1)
    }
    expect(heard.read('notifications/cancelled')).toHaveLength(5)
  })

  test('fails only the call whose connection breaks, and is not sent it again', async () => {
    const { call, heard, statuses } = await connected({ cutAt: 'whoami' })
    const silent = call('sleep', { ms: 1_000 })
    await expect.poll(() => heard.read('tools/call')).toHaveLength(1)
    expect((await call('whoami')).error?.code).toBe('SERVER_DISCONNECTED')
    expect(textOf(await silent)).toBe('awake')
    expect(heard.read('tools/call').map(({ params }) => params?.name)).toEqual(['sleep', 'whoami'])
    expect(statuses).toEqual(['connecting', 'ready'])
  })

  test.each(['sse', 'json'] as const)('fails only the call whose %s reply is too large', async (replies) => {
    const { call } = await connected({ replies }, { maxMessageBytes: 10_000 })
    const [other, oversized] = await Promise.all([call('sleep', { ms: 300 }), call('big', { bytes: 5_000_000 })])
    expect([textOf(other), oversized.error?.code]).toEqual(['awake', 'MESSAGE_TOO_LARGE'])
  })
})

test('a server whose certificate is not trusted is sent nothing', async () => {
  const heard = journal()
  const { url } = await httpServer({ tls: certificate(), journal: heard.path })
  await expect(setUp().load({ url })).rejects.toThrow('self-signed certificate')
  expect(heard.read()).toEqual([])
})
