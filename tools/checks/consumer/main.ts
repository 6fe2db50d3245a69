// A user's program. Each @ts-expect-error fails the check if the shipped types have decayed to `any`.
import assert from 'node:assert/strict'
import { createHost, definePlugin, defineService, inject, injectable, PlugboardError } from 'plugboard'
import { Inspector, inspector } from 'plugboard/inspector'
import { McpServers, mcpClient } from 'plugboard/mcp-client'
import { codex, nameCatalog } from 'plugboard/naming'
import { testServer } from 'plugboard/testing'
import { z } from 'zod'

declare module 'plugboard' {
  interface Events {
    'greeter/greeted': { name: string }
  }
}

const Greeting = defineService<string>('Greeting')

@injectable()
class Greeter {
  constructor(@inject(Greeting) readonly greeting: string) {}
}

const greeter = definePlugin({
  name: 'greeter',
  inject: [Greeting],
  config: z.object({ mark: z.string().default('!') }),
  apply(ctx, { mark }) {
    ctx.tools.register({
      name: 'greet',
      description: 'Greets someone',
      input: z.object({ name: z.string() }),
      execute({ name }) {
        ctx.emit('greeter/greeted', { name })
        return `${ctx.resolve(Greeter).greeting}, ${name.toUpperCase()}${mark.trim()}`
      },
    })
  },
})

await using host = createHost({ naming: codex })
host.provide(Greeting, 'Hello')
await host.load(greeter, {})
assert.deepEqual((await host.tools.call('greet', { name: 'you' })).content, [{ type: 'text', text: 'Hello, YOU!' }])

// Every subpath shares one copy of core, and so one error class and one set of services.
const server = await testServer(host, { ping: () => 'pong' })
await host.load(mcpClient, { serverName: 'my-server', url: server.url })
assert.equal((await host.tools.call('mcp__my_server__ping')).isError, false)
assert.equal(host.get(McpServers).list().length, 1)
assert.throws(() => nameCatalog({ ...codex, assign: () => [] }, [{ server: 's', tool: 't' }]), PlugboardError)

// The inspector's page is in the package.
await host.load(inspector, { host })
for (const file of ['/', '/main.js', '/main.css']) {
  assert.equal((await fetch(new URL(file, host.get(Inspector).url))).status, 200)
}

export function mistakes(): void {
  // @ts-expect-error The config is typed by the plugin's schema.
  host.load(greeter, { mark: 1 })
  // @ts-expect-error The bridge needs a server name.
  host.load(mcpClient, { command: 'x' })
  // @ts-expect-error A service has its token's type.
  host.provide(Greeting, 1)
  // @ts-expect-error Declared events are typed.
  host.emit('greeter/greeted', { name: 1 })
  // @ts-expect-error So are the events that other subpaths declare.
  host.on('mcp/status', (status) => status.nothing)
  host.on('mcp/status', () => {})
}
