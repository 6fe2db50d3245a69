import { mcpClient } from 'plugboard/mcp-client'
import { testHost, testServer } from 'plugboard/testing'
import { expect, test, vi } from 'vitest'
import { answer } from '../src/embed/assistant.ts'
import { modelThatCalls } from '../src/embed/model.ts'
import { outputOf } from './program.ts'

// LangChain sends traces to its makers if one of these is set.
for (const name of ['LANGSMITH_TRACING', 'LANGSMITH_TRACING_V2', 'LANGCHAIN_TRACING', 'LANGCHAIN_TRACING_V2']) {
  vi.stubEnv(name, undefined)
}

test("the model's call reaches the server under its raw name", async (t) => {
  const host = testHost(t)
  const server = await testServer(host, { forecast: () => 'Rain.' })
  await host.load(mcpClient, { serverName: 'weather', url: server.url })

  const messages = await answer(host, modelThatCalls('mcp__weather__forecast', { city: 'Bergen' }), 'Coat?')
  expect(server.calls).toEqual([{ tool: 'forecast', args: { city: 'Bergen' } }])
  expect(messages).toContainEqual(expect.objectContaining({ type: 'tool', content: 'Rain.' }))
})

test('in the program, each run has the tools of its moment', async () => {
  expect(await outputOf('embed')).toMatch(/Snow in Oslo.*9:15 to Oslo.*mcp__weather__forecast is not a valid tool/s)
})
