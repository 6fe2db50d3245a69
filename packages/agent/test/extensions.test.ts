import { modelServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { Agent, agent, loadModel, memoryStore, ThreadExtensions } from '../src/index.ts'
import { calling, namespace, quietHost, start } from './setup.ts'

const extend = (host, extension, name = 'extra') =>
  host.load({ name, apply: (ctx) => ctx.get(ThreadExtensions).add(extension) })

test('an extension works whatever the load order, and leaves with its plugin', async () => {
  const server = await modelServer(() => 'Fine.')
  const { host } = quietHost()
  const early = await extend(host, { instructions: () => 'From b.' }, 'b')
  await host.load(agent, {
    model: await loadModel('local', { baseUrl: server.url }),
    store: memoryStore(),
    instructions: 'Base.',
  })
  await extend(host, { instructions: () => 'From a.' }, 'a')
  const thread = host.get(Agent).start()
  await thread.run('One')
  await early.unload()
  await thread.run('Two')
  expect(server.requests.map(({ system }) => system)).toEqual(['Base.\n\nFrom a.\n\nFrom b.', 'Base.\n\nFrom a.'])
})

test("blocks follow the user's text, and a tool that is loaded meanwhile is in the first request", async () => {
  const { host, thread, server } = await start(['Fine.'])
  await extend(host, { blocks: async ({ text }) => (await namespace(host, 'late', ['x'])) && [`<echo>${text}</echo>`] })
  await thread.run('Hi')
  expect(server.requests[0]).toMatchObject({ last: { text: 'Hi\n<echo>Hi</echo>' }, tools: [{ name: 'mcp__late__x' }] })
})

test("a hidden tool can be neither seen nor called, and a guardian's role and state survive a resume", async () => {
  const { host, server, resume } = await start(['One.', calling('secret'), ({ last }) => last.text])
  host.tools.register({ name: 'secret', description: '', execute: () => 'ran' })
  await extend(host, {
    hides: (_, { role }) => role === 'guardian',
    blocks: ({ thread: { state } }) => state.set('extra/turns', (state.get('extra/turns') ?? 0) + 1),
  })
  const guardian = host.get(Agent).start({ role: 'guardian' })
  await guardian.run('Review')
  const resumed = await resume(guardian.id)
  expect((await resumed.run('Again')).text).toContain('There is no tool "secret"')
  expect(server.requests.flatMap(({ tools }) => tools)).toEqual([])
  expect(resumed.state.get('extra/turns')).toBe(2)
})

test('an extension that throws fails the turn and is named', async () => {
  const { host, thread } = await start([])
  await extend(host, { instructions: () => JSON.parse('{') })
  await expect(thread.run('Go')).rejects.toMatchObject({
    code: 'PLUGIN_FAILED',
    message: expect.stringContaining('"extra"'),
  })
})

test('an extension that never answers does not outlast a cancellation', async () => {
  const { host, thread } = await start([])
  const abort = new AbortController()
  await extend(host, { blocks: () => new Promise(() => abort.abort()) })
  await expect(thread.run('Go', { signal: abort.signal })).rejects.toMatchObject({ code: 'TURN_CANCELLED' })
})
