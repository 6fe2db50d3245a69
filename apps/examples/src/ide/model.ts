import { simulateReadableStream } from 'ai'
import { MockLanguageModelV4 } from 'ai/test'

type Reply = Awaited<ReturnType<MockLanguageModelV4['doStream']>>
type Part = Reply['stream'] extends ReadableStream<infer Chunk> ? Chunk : never

/** Stands in for a hosted model, such as 'anthropic:MODEL'. It files what the user says, then reads out the result. */
export const model = new MockLanguageModelV4({
  async doStream({ prompt }) {
    const last = prompt.findLast(({ role }) => role !== 'system')?.content.at(-1)
    if (typeof last === 'object' && last.type === 'text') {
      const input = JSON.stringify({ item: last.text })
      return reply('tool-calls', { type: 'tool-call', toolCallId: crypto.randomUUID(), toolName: 'add_todo', input })
    }
    const output = typeof last === 'object' && last.type === 'tool-result' ? last.output : undefined
    const delta = output?.type === 'text' ? `To do: ${output.value}` : 'I could not add that.'
    const id = 'answer'
    return reply('stop', { type: 'text-start', id }, { type: 'text-delta', id, delta }, { type: 'text-end', id })
  },
})

function reply(reason: 'stop' | 'tool-calls', ...parts: Part[]): Reply {
  const usage = {
    inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 0, text: 0, reasoning: 0 },
  }
  const finish: Part = { type: 'finish', finishReason: { unified: reason, raw: reason }, usage }
  return { stream: simulateReadableStream({ chunks: [...parts, finish] }) }
}
