import { defineService, type Service } from './services/service.ts'
import type { JsonSchema, ToolCall } from './tools/types.ts'

/** A question for a person. Its text may come from a server, so show it as text and nothing more. */
export type Question = {
  /** Who asks: a server's name or a plugin's id. */
  readonly from: string
  readonly message: string
  /** The call that waits for approval, if that is what the question is about. */
  readonly call?: ToolCall
  /** The `context` of the call that raised the question, where it is known. */
  readonly context?: unknown
  /** Aborts when the answer is no longer wanted. */
  readonly signal?: AbortSignal
} & (
  | { readonly kind: 'confirm' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'form'; readonly schema: JsonSchema }
  | { readonly kind: 'url'; readonly url: string }
)

/** Yes, with the `choice` or the form's `values`; no; or no answer at all. */
export type Answer =
  | { readonly action: 'accept'; readonly choice?: string; readonly values?: Record<string, unknown> }
  | { readonly action: 'decline' | 'cancel' }

/** The one way to put a question to a person. */
export interface Ask {
  ask(question: Question): Promise<Answer>
}

/** The token of the `Ask` service. With no provider the answer is no. Get it when you ask: providers come and go. */
export const Ask: Service<Ask> = defineService<Ask>('Ask', {
  default: () => ({ ask: async () => ({ action: 'decline' }) }),
})
