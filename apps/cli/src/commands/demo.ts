import { fileURLToPath } from 'node:url'
import { createHost, type Handle, messageOf, PlugboardError } from '@plugboard/core'
import { codex, strategies } from '@plugboard/naming'
import { type Command, defineCommand } from '../command.ts'
import { beforeExit } from '../exit.ts'
import { screenWidth, table, wrap } from '../terminal/layout.ts'
import { log, paint, printPainted } from '../terminal/output.ts'
import { changeLines } from '../views/change.ts'
import { textOf } from '../views/result.ts'

const FIRST = { server: 'basic-server', tool: 'lookup' }
const SECOND = { server: 'basic_server', tool: 'query' }

/** `plugboard demo`. Every name, answer and pid that it prints is read from the running host. */
export const command: Command = defineCommand({
  details: 'It starts two small MCP servers of its own, and needs no config, key or network.',
  options: {},
  async run() {
    const { McpServers, mcpClient } = await import('@plugboard/mcp-client')
    const host = createHost({ naming: codex, log })
    beforeExit(() => host.dispose())
    const pidOf = (server: string): number => Number(host.get(McpServers).get(server)?.pid)
    const load = async ({ server, tool }: typeof FIRST): Promise<Handle> => {
      const args = [fileURLToPath(new URL('./demo-server.js', import.meta.url)), server, tool]
      const handle = await host.load(mcpClient, { serverName: server, command: process.execPath, args })
      say(`${server} is running as pid ${pidOf(server)}.`)
      return handle
    }
    const callAll = async (): Promise<void> => {
      for (const { name } of host.tools.list()) {
        const { content, error } = await host.tools.call(name)
        if (error) throw new PlugboardError(error.code, error.message)
        show([name, `  → ${paint('green', content.map(textOf).join(' '))}`])
      }
    }
    const narrate = () => host.on('tools/changed', (change) => show(changeLines(change)))
    const hush = narrate()

    printPainted(['Plugboard loads MCP servers as plugins. These two are real processes.'])
    step(1, `Load "${FIRST.server}", with codex naming`)
    const first = await load(FIRST)

    step(2, `Load "${SECOND.server}". Codex spells both alike, so a live tool is renamed`)
    await load(SECOND)

    step(3, 'Switch the naming strategy, with no reconnect')
    await hush()
    const rows = Object.values(strategies).flatMap((strategy) => {
      host.tools.setNaming(strategy)
      return host.tools.list().map(({ name }, index) => [paint('cyan', index === 0 ? strategy.id : ''), name])
    })
    show(table(rows))
    host.tools.setNaming(codex)
    narrate()

    step(4, 'Call each tool. It reaches its own server, which hears only its own name')
    await callAll()

    step(5, `Try to load "${FIRST.server}" twice`)
    await load(FIRST).catch((thrown) => say(`Refused: ${messageOf(thrown)}`))

    step(6, `Unload "${FIRST.server}"`)
    const pid = pidOf(FIRST.server)
    await first.unload()
    if (isRunning(pid))
      throw new PlugboardError('CHECK_FAILED', `Process ${pid} outlived its plugin. Please report this.`)
    say(`Process ${pid} is gone.`)

    step(7, 'Its namespace is free, so claim it again')
    await load(FIRST)
    await callAll()

    printPainted(['', 'Now with your own servers:', `  ${paint('bold', 'plugboard tools --config .mcp.json')}`])
  },
})

const step = (number: number, title: string): void => printPainted(['', paint('bold', `${number}. ${title}`)])
const show = (lines: string[]): void => printPainted(lines.map((line) => `   ${line}`))
const say = (text: string): void => show(wrap(text, screenWidth() - 3))

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
