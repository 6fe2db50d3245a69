import { type CreateAgentParams, createAgent } from 'langchain'
import type { Host } from 'plugboard'
import { toLangChain } from 'plugboard/adapters/langchain'

/** One run of LangChain's own loop, on whatever tools the host has now. Gives the run's messages. */
export async function answer(host: Host, model: CreateAgentParams['model'], question: string) {
  // The binding holds the catalog still for this run, even if a server is reloaded meanwhile.
  using binding = host.tools.bind()
  const agent = createAgent({ model, tools: toLangChain(binding).tools })
  const { messages } = await agent.invoke({ messages: question })
  return messages
}
