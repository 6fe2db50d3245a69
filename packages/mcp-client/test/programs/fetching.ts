// Fetches a server's URL after a load and an unload, as an application might, and prints the status.
import { createHost } from '@plugboard/core'
import { mcpClient } from '../../src/index.ts'

const [config] = JSON.parse(process.argv[2] ?? '')
const host = createHost()
await host.load(mcpClient, config)
await host.dispose()
console.log((await fetch(config.url)).status)
