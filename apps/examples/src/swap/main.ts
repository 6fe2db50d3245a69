// A reload connects to the new server before the old one gives way, and running calls finish where they began.
import { setTimeout as sleep } from 'node:timers/promises'
import { createHost } from 'plugboard'
import { mcpClient } from 'plugboard/mcp-client'
import { testServer } from 'plugboard/testing'
import { startTraffic } from './traffic.ts'

await using host = createHost()

const blue = await testServer(host, { version: () => sleep(20, 'blue') })
const green = await testServer(host, { version: () => sleep(20, 'green') })
const api = await host.load(mcpClient, { serverName: 'api', url: blue.url })

const traffic = startTraffic(host.tools, 'mcp__api__version')

// A server that does not start takes nothing down with it.
await api.reload({ serverName: 'api', command: 'no-such-server' }).catch((error) => console.log(error.message))

await api.reload({ serverName: 'api', url: green.url })
while (green.calls.length < 40) await sleep(20)

console.log(await traffic.stop())
