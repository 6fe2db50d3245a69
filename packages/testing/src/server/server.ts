import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type Context, createHost, definePlugin, type ToolArgs } from '@plugboard/core'
import { requireHost } from '../host.ts'
import { registerAll, type TestTools } from './tools.ts'

/** An MCP server in this process. */
export interface TestServer {
  /** Its Streamable HTTP endpoint on loopback: the `url` for `mcpClient`. */
  readonly url: string
  /** The calls that it has heard, by their raw names, oldest first. */
  readonly calls: readonly { tool: string; args: ToolArgs }[]
  /** Replaces all its tools and tells its clients, whose catalogs follow a moment later. */
  setTools(tools: TestTools): Promise<void>
  /** Hangs up on its clients and stops listening, without waiting for its owner to end. */
  close(): Promise<void>
}

const toolbox = definePlugin<TestTools>({
  name: 'test-server',
  apply: (ctx, tools) => registerAll(ctx.tools, tools),
})

/** Starts a real MCP SDK server that offers `tools`. It belongs to `owner`, a host or a plugin, and closes with it. */
export async function testServer(owner: Context, tools: TestTools): Promise<TestServer> {
  requireHost(owner, 'testServer')
  const { Sessions } = await import('./sessions.ts')
  const backend = createHost({ log: owner.log })
  const loaded = await backend.load(toolbox, tools)

  const calls: { tool: string; args: ToolArgs }[] = []
  const sessions = new Sessions({
    list: () => backend.tools.list(),
    call(name, args = {}, options) {
      calls.push({ tool: String(name), args: args as ToolArgs })
      return backend.tools.call(name, args, options)
    },
  })

  // Any program or web page on this machine can reach the port, but cannot guess the path.
  const path = `/${randomUUID()}`
  const http = createServer((request, response) => {
    if (request.url === path) sessions.handle(request, response).catch(() => response.destroy())
    else response.writeHead(404).end()
  })
  await once(http.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}${path}`

  const close = owner.effect(() => async () => {
    const closed = once(http.close(), 'close')
    http.closeAllConnections()
    await Promise.all([closed, sessions.close(), backend.dispose()])
  })

  return {
    url,
    calls,
    async setTools(next) {
      await loaded.reload(next)
      await sessions.announceChange()
    },
    close: async () => void (await close()),
  }
}
