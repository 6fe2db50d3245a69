import { createHost } from '@plugboard/core'
import { codex } from '@plugboard/naming'
import { expect, test, vi } from 'vitest'
import { toAiSdk, toAnthropic, toOpenAi, toOpenAiResponses } from '../src/index.ts'

const sdk = vi.hoisted(() => ({ loaded: false }))
vi.mock('ai', (original) => {
  sdk.loaded = true
  return original()
})

function toolsOf(tools, options) {
  const host = createHost(options)
  const execute = (_, { context }) => ({ content: [{ type: 'text', text: `for ${context}` }] })
  host.tools.namespace('my-docs').replace(tools.map((tool) => ({ inputSchema: {}, execute, ...tool })))
  return host.tools
}

test('only toAiSdk loads `ai`, and its tools pass on the context and survive a rename', async () => {
  const tools = toolsOf([{ name: 'find' }])
  toOpenAi(tools)
  toAnthropic(tools)
  expect(sdk.loaded).toBe(false)
  const { tools: set } = await toAiSdk(tools, { context: 'me' })
  expect(sdk.loaded).toBe(true)
  tools.setNaming(codex)
  expect((await set['mcp__my-docs__find'].execute({}, {})).content[0].text).toBe('for me')
})

test('an illegal name is caught with its server, its tool and a strategy that fits', () => {
  const tools = toolsOf([{ name: 'x'.repeat(80) }], { naming: codex })
  expect(() => toOpenAi(tools)).toThrow(/Tool "x{80}" of server "my-docs".*at most 64.*--naming (dsh|stable)/)
  expect(toOpenAiResponses(tools).tools).toHaveLength(1)
})

test('more tools than the API takes are refused, not dropped', () => {
  const tools = toolsOf(Array.from({ length: 129 }, (_, index) => ({ name: `t${index}` })))
  expect(() => toOpenAi(tools)).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }))
  expect(toAnthropic(tools).tools).toHaveLength(129)
})

test.each([0, -1, Number.NaN])('a maxResultChars of %d is refused before any call', async (maxResultChars) => {
  await expect(toAiSdk(toolsOf([]), { maxResultChars })).rejects.toMatchObject({ code: 'INVALID_USAGE' })
})

test('a tool is set aside only for the API that would refuse it', () => {
  const tools = toolsOf([{ name: 'query', inputSchema: { properties: { $filter: {} } } }])
  expect(toAnthropic(tools)).toMatchObject({
    tools: [],
    setAside: [{ tool: { tool: 'query' }, reason: expect.stringContaining('$filter') }],
  })
  expect(toOpenAi(tools).setAside).toEqual([])
})
