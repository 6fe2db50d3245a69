import { equal } from 'node:assert/strict'
import { join } from 'node:path'
import { createHost } from 'plugboard'
import { applyConfig, readConfig } from 'plugboard/config'
import { folderWith, range, server, timed } from '../harness.js'

const pluginSource = (n) => `import { definePlugin } from 'plugboard'
export default definePlugin({
  name: 'p${n}',
  apply(ctx): void {
    ctx.tools.register({ name: 'tool_${n}', description: '', input: { type: 'object' }, execute: () => 'done' })
  },
})`

/** A config of `size` servers and as many TypeScript plugins. `again` times a second time, when nothing has changed. */
export async function apply(size, again) {
  const config = {
    mcpServers: Object.fromEntries(range(size, (n) => [`s${n}`, server])),
    plugins: range(size, (n) => ({ use: `./p${n}.ts` })),
  }
  const folder = folderWith([
    ['plugboard.json', JSON.stringify(config)],
    ...range(size, (n) => [`p${n}.ts`, pluginSource(n)]),
  ])
  const host = createHost()
  async function once() {
    await applyConfig(host, await readConfig([join(folder, 'plugboard.json')]))
    equal(host.tools.list().length, size * 21)
  }
  const first = await timed(once)
  const ms = again ? await timed(once) : first
  await host.dispose()
  return ms
}
