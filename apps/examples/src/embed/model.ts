import { FakeToolCallingModel } from 'langchain'

/** Stands in for a hosted model, such as 'anthropic:MODEL'. It calls one tool, and then stops. */
export function modelThatCalls(name: string, args: Record<string, unknown>) {
  return new FakeToolCallingModel({ toolCalls: [[{ id: 'call-1', name, args }], []] })
}
