// Loads one server, calls nothing, and prints the names of its tools.
import { createHost } from '@plugboard/core'
import { mcpClient } from '../../src/index.ts'

const host = createHost()
await host.load(mcpClient, JSON.parse(process.argv[2] ?? '')[0])
console.log(JSON.stringify(host.tools.list().map(({ tool }) => tool)))
await host.dispose()
