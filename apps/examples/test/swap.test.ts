import { mcpClient } from 'plugboard/mcp-client'
import { testHost, testServer } from 'plugboard/testing'
import { expect, test } from 'vitest'
import { startTraffic } from '../src/swap/traffic.ts'
import { outputOf } from './program.ts'

test('no call is lost or repeated in a swap', async (t) => {
  const host = testHost(t)
  const blue = await testServer(host, { version: () => 'blue' })
  const green = await testServer(host, { version: () => 'green' })
  const api = await host.load(mcpClient, { serverName: 'api', url: blue.url })

  const traffic = startTraffic(host.tools, 'mcp__api__version')
  await api.reload({ serverName: 'api', url: green.url })
  await expect.poll(() => green.calls.length).toBeGreaterThan(20)

  const tally = await traffic.stop()
  expect(tally).toEqual({ blue: blue.calls.length, green: green.calls.length })
})

test('the program survives a failed reload, and gets no answer but blue and green', async () => {
  expect(await outputOf('swap')).toMatch(/did not start.*\n\{ blue: \d+, green: \d+ \}\n$/)
})
