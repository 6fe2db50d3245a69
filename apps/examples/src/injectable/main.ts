// A class gets its services through its constructor, and is disposed of with the plugin that built it.
import { createHost } from 'plugboard'
import { importPlugin } from 'plugboard/config'

await using host = createHost()

// Node runs no decorators, and `importPlugin` compiles them. The clock comes the same way: if Node imported clock.ts
// as well, it would run twice and make two `Clock` tokens.
const from = import.meta.dirname
await host.load(await importPlugin('./clock.ts', { from }))
const uptime = await host.load(await importPlugin('./plugin.ts', { from }))

await host.tools.call('advance', { seconds: 90 })
console.log((await host.tools.call('uptime')).structuredContent)

await host.tools.call('advance', { seconds: 30 })
await uptime.unload()
