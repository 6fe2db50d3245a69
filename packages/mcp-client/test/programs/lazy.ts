// Loads one server, and prints the modules of Node's own that this took.
import { createHost } from '@plugboard/core'

const { moduleLoadList } = process as unknown as { moduleLoadList: string[] }
const before = moduleLoadList.length
const { mcpClient } = await import('../../src/index.js')
const host = createHost()
await host.load(mcpClient, JSON.parse(process.argv[2] ?? '')[0])
console.log(JSON.stringify(moduleLoadList.slice(before)))
await host.dispose()
