// Two plugins meet through a service. Load order does not matter, and the consumer comes and goes with the provider.
import { createHost } from 'plugboard'
import { memoryStore, notes } from './plugins.ts'

await using host = createHost()

const consumer = await host.load(notes)
const report = (moment: string) =>
  console.log(`${moment}: notes is ${consumer.state}, tools [${host.tools.list().map(({ name }) => name)}]`)
report('No store yet')

const provider = await host.load(memoryStore)
await host.ready()
report('Store loaded')

await host.tools.call('remember', { topic: 'tea', note: 'Steep for three minutes.' })
console.log((await host.tools.call('recall', { topic: 'tea' })).content)

await provider.unload()
report('Store unloaded')
