import { createAnthropic } from '@ai-sdk/anthropic'
import { createOpenAI } from '@ai-sdk/openai'
import { createHost } from '@plugboard/core'
import { everythingServer, modelServer } from '@plugboard/fixtures'
import { mcpClient } from '@plugboard/mcp-client'
import { generateText, isStepCount } from 'ai'
import { afterAll, beforeAll, expect, test } from 'vitest'
import {
  toAiSdk,
  toAnthropic,
  toAnthropicResult,
  toOpenAi,
  toOpenAiMessages,
  toOpenAiResponses,
  toOpenAiResponsesOutput,
} from '../src/index.ts'

const host = createHost()
const name = 'mcp__all__get-tiny-image'
const user = { role: 'user', content: 'Show me' }
const image = [expect.stringMatching(/^data:image\/png;base64,iVBOR/)]
const flawed = {
  anyOf: [{ properties: { list: { type: 'array' }, map: { type: 'object', propertyNames: { type: 'integer' } } } }],
}

beforeAll(async () => {
  await host.load(mcpClient, { serverName: 'all', ...everythingServer() })
  host.tools.namespace('odd').replace([{ name: 'flawed', inputSchema: flawed, execute: () => ({ content: [] }) }])
})
afterAll(() => host.dispose())

async function post(path, body) {
  const server = await modelServer(['Fine.'])
  await fetch(server.url + path, { method: 'POST', body: JSON.stringify(body) }).then((response) => response.text())
  return {
    refusals: server.refusals,
    tools: server.requests[0]?.tools.length,
    images: server.requests[0]?.messages.flatMap(({ images }) => images),
  }
}
const accepted = () => ({ refusals: [], tools: host.tools.list().length, images: image })

test('the scripted API refuses a schema that was not repaired', async () => {
  const { refusals } = await post('/messages', {
    tools: [{ name: 'x', input_schema: { ...flawed, type: 'object' } }],
    messages: [user],
  })
  expect(refusals).toEqual([expect.stringContaining('anyOf')])
})

test("Chat Completions accepts a real server's tools and its image", async () => {
  const ids = ['a', 'b']
  const tool_calls = ids.map((id) => ({ id, type: 'function', function: { name, arguments: '{}' } }))
  const results = [await host.tools.call(name), await host.tools.call('missing')]
  const answers = toOpenAiMessages(ids.map((id, index) => ({ id, result: results[index] })))
  const messages = [user, { role: 'assistant', tool_calls }, ...answers]
  expect(await post('/chat/completions', { tools: toOpenAi(host.tools).tools, messages })).toEqual(accepted())
  expect(answers[1].content).toMatch(/^Error: /)
})

test('so does Responses', async () => {
  const call = { type: 'function_call', call_id: 'a', name, arguments: '{}' }
  const input = [user, call, toOpenAiResponsesOutput('a', await host.tools.call(name))]
  expect(await post('/responses', { tools: toOpenAiResponses(host.tools).tools, input })).toEqual(accepted())
})

test('so does Anthropic', async () => {
  const call = { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name, input: {} }] }
  const messages = [user, call, { role: 'user', content: [toAnthropicResult('a', await host.tools.call(name))] }]
  expect(await post('/messages', { tools: toAnthropic(host.tools).tools, messages })).toEqual(accepted())
})

test.each([
  ['openai', (options) => createOpenAI(options).chat('gpt-test'), []],
  ['openai-responses', (options) => createOpenAI(options)('gpt-test'), image],
  ['anthropic', (options) => createAnthropic(options)('claude-sonnet-5-6'), image],
])('generateText calls a real server through the tool set for %s', async (api, modelOf, images) => {
  const server = await modelServer([
    { calls: [{ name }, { name: 'mcp__all__get-sum', args: { a: 2, b: 3 } }] },
    ({ last }) => last.text,
  ])
  using binding = host.tools.bind()
  const { tools } = await toAiSdk(binding, { api })
  const model = modelOf({ baseURL: server.url, apiKey: 'key' })
  const { text, warnings } = await generateText({ model, tools, prompt: 'Go', stopWhen: isStepCount(2) })
  expect(text).toContain('5')
  expect(warnings).toEqual([])
  const shown = server.requests[1].messages.find(({ role }) => role === 'tool')
  expect(shown.images).toEqual(images)
  expect(shown.text).not.toContain('iVBOR')
})

test('a model that calls `constructor` hears that there is no such tool', async () => {
  const server = await modelServer([{ calls: [{ name: 'constructor' }] }, ({ last }) => last.text])
  const model = createOpenAI({ baseURL: server.url, apiKey: 'key' }).chat('gpt-test')
  const { tools } = await toAiSdk(host.tools)
  const { text } = await generateText({ model, tools, prompt: 'Go', stopWhen: isStepCount(2) })
  expect(text).toContain("unavailable tool 'constructor'")
})
