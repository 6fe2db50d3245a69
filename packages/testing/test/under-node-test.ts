// Run by host.test.ts. A host, server or leak that stayed would keep this process from exiting.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { test } from 'node:test'
import { stdioServer } from '@plugboard/fixtures'
import { mcpClient } from '@plugboard/mcp-client'
import { checkLeaks, findLeaks, scriptedAsk, testHost, testServer } from '../src/index.ts'
import { cleanPlugins, ROUNDS } from './clean-plugins.ts'

test('an approved call reaches a test server', async (t) => {
  const host = testHost(t)
  const { url } = await testServer(host, { ping: () => 'pong' })
  await host.load(mcpClient, { serverName: 's', url })
  scriptedAsk(host, [true])
  host.tools.guard(() => 'ask')
  assert.deepEqual((await host.tools.call('mcp__s__ping')).content, [{ type: 'text', text: 'pong' }])
})

test('the bridge is clean', (t) => checkLeaks(testHost(t), mcpClient, { serverName: 's', ...stdioServer() }))

test('clean plugins pass', async (t) => {
  for (const [name, setUp] of Object.entries(cleanPlugins)) {
    const host = testHost(t)
    const apply = await setUp(host)
    for (let round = 0; round < ROUNDS; round++) await checkLeaks(host, { name, apply })
  }
})

test('leaks are found', async (t) => {
  function apply() {
    process.on('exit', () => {})
    setInterval(() => {}, 1000)
    spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'])
  }
  const leaks = await findLeaks(testHost(t), { name: 'leaky', apply })
  assert.deepEqual(
    leaks.map(({ kind }) => kind),
    ['listener', 'timer', 'process'],
  )
})
