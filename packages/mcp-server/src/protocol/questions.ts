import { addAbortListener } from 'node:events'
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js'
import {
  type ClientCapabilities,
  type ElicitRequestFormParams,
  type ElicitRequestParams,
  type ElicitResult,
  ElicitResultSchema,
  type ServerNotification,
  type ServerRequest,
} from '@modelcontextprotocol/sdk/types.js'
import { type Answer, printable, type Question } from '@plugboard/core'

/** The call on whose stream a question travels. */
export interface Asking {
  readonly call: RequestHandlerExtra<ServerRequest, ServerNotification>
  readonly client: ClientCapabilities | undefined
  readonly timeoutMs: number
  /** Aborts when the call is over. */
  readonly over: AbortSignal
}

/** Puts a question to a client as elicitation. If it cannot be asked, fails or is late, the answer is no. */
export async function askClient(question: Question, { call, client, timeoutMs, over }: Asking): Promise<Answer> {
  if (!client?.elicitation?.[question.kind === 'url' ? 'url' : 'form']) return { action: 'decline' }
  const unwanted = AbortSignal.any([over, call.signal, question.signal ?? over])
  // The SDK goes on listening to a request's signal, and would withdraw a question that has been answered.
  const open = new AbortController()
  using _withdrawal = addAbortListener(unwanted, () => open.abort('The answer is no longer wanted.'))
  try {
    unwanted.throwIfAborted()
    const request = { method: 'elicitation/create', params: paramsOf(question) } as const
    const reply = await call.sendRequest(request, ElicitResultSchema, { signal: open.signal, timeout: timeoutMs })
    return answerOf(question, reply)
  } catch {
    return { action: 'cancel' }
  }
}

function paramsOf(question: Question): ElicitRequestParams {
  // The asker's name comes first, so that a server's question cannot pass for an approval. Arguments are never cut.
  const args = question.call ? `\nArguments: ${JSON.stringify(question.call.args, null, 2)}` : ''
  const message = printable(`[${question.from}] ${question.message}${args}`)
  switch (question.kind) {
    case 'url':
      return { mode: 'url', message, url: question.url, elicitationId: crypto.randomUUID() }
    case 'form':
      return { message, requestedSchema: question.schema as ElicitRequestFormParams['requestedSchema'] }
    case 'confirm':
      return { message, requestedSchema: { type: 'object', properties: {} } }
    case 'choice': {
      const choice = { type: 'string' as const, title: 'Your choice', enum: [...question.choices] }
      return { message, requestedSchema: { type: 'object', properties: { choice }, required: ['choice'] } }
    }
  }
}

function answerOf(question: Question, { action, content }: ElicitResult): Answer {
  if (action !== 'accept') return { action }
  if (question.kind === 'form') return { action, values: content ?? {} }
  if (question.kind !== 'choice') return { action }
  const choice = question.choices.find((offered) => offered === content?.choice)
  return choice === undefined ? { action: 'decline' } : { action, choice }
}
