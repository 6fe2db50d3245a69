// A class gets its services through its constructor, and is disposed of with the plugin that built it.
import { createHost } from 'plugboard'
import { Clock, uptime } from './plugin.ts'

await using host = createHost()

let now = 0
host.provide(Clock, { now: () => now })
const plugin = await host.load(uptime)

now += 90_000
console.log((await host.tools.call('uptime')).structuredContent)

now += 30_000
await plugin.unload()
