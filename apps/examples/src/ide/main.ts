// Plays the IDE's part: starts server.ts as any MCP client would, holds a conversation, and approves each step.
import { Ask, createHost } from 'plugboard'
import { approvalChoices } from 'plugboard/agent'
import { mcpClient } from 'plugboard/mcp-client'
import { z } from 'zod'

await using ide = createHost()

ide.provide(Ask, {
  async ask({ message }) {
    console.log(`${message}\nAllowed.`)
    return { action: 'accept', values: { choice: approvalChoices.once } }
  },
})

await ide.load(mcpClient, {
  serverName: 'assistant',
  command: process.execPath,
  args: ['server.ts'],
  cwd: import.meta.dirname,
})

const Turn = z.object({ threadId: z.string(), content: z.string() })

async function say(tool: 'run' | 'continue', args: { prompt: string; threadId?: string }) {
  const turn = Turn.parse((await ide.tools.call({ server: 'assistant', tool }, args)).structuredContent)
  console.log(turn.content)
  return turn
}

const { threadId } = await say('run', { prompt: 'Fix the login bug' })
await say('continue', { threadId, prompt: 'Write its test' })
