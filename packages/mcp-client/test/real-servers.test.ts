import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  everythingHttpServer,
  everythingServer,
  filesystemServer,
  isAlive,
  memoryServer,
  tempDir,
} from '@plugboard/fixtures'
import { codex, dsh } from '@plugboard/naming'
import { describe, expect, test } from 'vitest'
import { quickly, setUp, textOf } from './harness.ts'

const everything = [
  ['stdio', async () => everythingServer()],
  ['Streamable HTTP', async () => ({ url: (await everythingHttpServer()).url })],
  ['HTTP+SSE', async () => ({ url: (await everythingHttpServer({ replies: 'legacy' })).url })],
] as const

describe.each([codex, dsh])('under $id', (naming) => {
  test('server-filesystem is loaded, called and unloaded, and its namespace is then free', async () => {
    const { host, load, servers } = setUp({ naming })
    const folder = tempDir()
    writeFileSync(join(folder, 'README.md'), 'Hello')
    const config = { serverName: 'files', ...filesystemServer(folder) }
    const files = await load(config)
    const { pid, warnings, setAside } = servers.get('files') ?? {}
    expect({ warnings, setAside }).toEqual({ warnings: [], setAside: [] })
    expect(host.tools.list()).toContainEqual(
      expect.objectContaining({ name: 'mcp__files__read_text_file', server: 'files', tool: 'read_text_file' }),
    )
    const result = await host.tools.call('mcp__files__read_text_file', { path: join(folder, 'README.md') })
    expect(result).toMatchObject({
      isError: false,
      content: [{ text: 'Hello' }],
      structuredContent: { content: 'Hello' },
    })

    await files.unload()
    expect([isAlive(pid), host.tools.list(), servers.list()]).toEqual([false, [], []])
    expect((await load(config)).state).toBe('active')
  })

  test('server-memory keeps what it is told', async () => {
    const { host, load } = setUp({ naming })
    await load({ serverName: 'memory', ...memoryServer() })
    const entities = [{ name: 'plug', entityType: 'part', observations: ['fits'] }]
    await host.tools.call('mcp__memory__create_entities', { entities })
    expect(await host.tools.call('mcp__memory__read_graph')).toMatchObject({
      isError: false,
      structuredContent: { entities },
    })
  })

  test.each(everything)('server-everything answers over %s', async (_, start) => {
    const { host, load, server, call } = setUp({ naming })
    await load(await start())
    const sum = host.tools.list().find(({ tool }) => tool === 'get-sum')
    expect(sum?.name).toBe(naming === codex ? 'mcp__s__get_sum' : 'mcp__s__get-sum')
    expect(textOf(await host.tools.call(sum?.name ?? '', { a: 2, b: 3 }))).toContain('5')
    expect((await call('get-tiny-image')).content).toContainEqual(expect.objectContaining({ type: 'image' }))

    expect(server().instructions).toContain('Everything')
    expect(await server().listPrompts()).toContainEqual(expect.objectContaining({ name: 'args-prompt' }))
    expect(JSON.stringify(await server().getPrompt('args-prompt', { city: 'Oslo' }))).toContain('Oslo')
    const [resource] = await server().listResources()
    expect(await server().readResource(resource?.uri ?? '')).toMatchObject([{ uri: resource?.uri }])
    expect(await server().listResourceTemplates()).not.toEqual([])
  })
})

test('server-everything, which answers 400 to an old session, is called again after a restart', async () => {
  const { load, call } = setUp()
  const remote = await everythingHttpServer()
  await load({ url: remote.url, reconnect: { ...quickly, maxAttempts: 10_000 } })
  await remote.restart()
  expect(textOf(await call('echo', { message: 'again' }))).toBe('Echo: again')
})
