// Loads and unloads each config of its first argument in turn, and reports what the process holds before and after.
import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { createHost } from '@plugboard/core'
import { type McpClientConfig, McpServers, mcpClient } from '../../src/index.ts'

const configs: McpClientConfig[] = JSON.parse(process.argv[2] ?? '')
const host = createHost()
const pids: number[] = []
let failures = 0
host.on('mcp/status', ({ status, pid }) => status === 'connecting' && pid && pids.push(pid))

async function churn(cycles: number) {
  for (let cycle = 0; cycle < cycles; cycle++) {
    const config = { ...configs[cycle % configs.length], serverName: `s${cycle}` }
    const handle = await host.load(mcpClient, config).catch(() => void failures++)
    await host.tools.call({ server: config.serverName, tool: 'echo' })
    await handle?.unload()
  }
  await sleep(200)
  globalThis.gc?.()
  return {
    heap: process.memoryUsage().heapUsed,
    descriptors: readdirSync('/dev/fd').length,
    resources: process.getActiveResourcesInfo().sort(),
    listeners: process.eventNames().map((name) => process.listenerCount(name)),
    left: [host.plugins, host.tools.list(), host.get(McpServers).list()].flat().length,
  }
}

const before = await churn(200)
failures = 0
const after = await churn(1_000)
console.log(JSON.stringify({ before, after, failures, pids }))
