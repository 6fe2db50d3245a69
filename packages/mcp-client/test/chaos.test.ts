import { setTimeout as sleep } from 'node:timers/promises'
import type { Binding, Handle } from '@plugboard/core'
import { isAlive, journal, stdioServer } from '@plugboard/fixtures'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { jsonOf, quickly, setUp } from './harness.ts'

const tools = ['crash', 'change', 'probe']
const step = fc.record({
  server: fc.constantFrom('a', 'b'),
  action: fc.constantFrom(
    'load',
    'load',
    'call',
    'call',
    'call',
    'crash',
    'change',
    'reload',
    'break',
    'bind',
    'unload',
  ),
  bound: fc.boolean(),
  exclusive: fc.boolean(),
  start: fc.constantFrom('wait', 'background'),
  pauseMs: fc.constantFrom(0, 0, 5, 60),
})

test('whatever overlaps, every call settles, none is misrouted or repeated, and no process is left', async () => {
  let received = 0
  const property = fc.property(fc.array(step, { minLength: 30, maxLength: 30 }), async (steps) => {
    const { host, load, servers } = setUp()
    const heard = journal()
    const handles = new Map<string, Handle>()
    handles.set(
      'a',
      await load({ serverName: 'a', ...stdioServer({ label: 'a', journal: heard.path, tools }), reconnect: quickly }),
    )
    const work: unknown[] = []
    const misrouted: unknown[] = []
    let binding: Binding | undefined

    for (const [index, { server, action, bound, exclusive, start, pauseMs }] of steps.entries()) {
      const options = { label: server, journal: heard.path, exitCode: action === 'break' ? 1 : undefined }
      const config = { serverName: server, ...stdioServer({ ...options, tools }), start, exclusive, reconnect: quickly }
      const call = (tool: string) => ((bound && binding) || host.tools).call({ server, tool }, { index })
      const actions = {
        load: () => load(config).then((handle) => handles.set(server, handle)),
        call: () => call('probe').then((got) => got.isError || jsonOf(got).label === server || misrouted.push(got)),
        crash: () => call('crash'),
        change: () => call('change'),
        reload: () => handles.get(server)?.reload(config),
        break: () => handles.get(server)?.reload(config),
        unload: () => handles.get(server)?.unload(),
        bind() {
          binding?.release()
          binding = host.tools.bind()
        },
      }
      work.push(Promise.try(actions[action]).catch((error) => expect(error.name).toBe('PlugboardError')))
      if (pauseMs) await sleep(pauseMs)
    }
    await Promise.all(work)
    await host.dispose()

    const sent = heard.read('tools/call').map(({ params }) => JSON.stringify(params?.arguments))
    expect([misrouted, heard.pids().filter(isAlive), servers.list()]).toEqual([[], [], []])
    expect(sent).toEqual([...new Set(sent)])
    received += sent.length
  })
  await fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true })
  expect(received).toBeGreaterThan(0)
})
