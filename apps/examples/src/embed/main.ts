// Plugboard supplies the tools, and LangChain runs the loop. Plugins come and go between runs.
import { createHost } from 'plugboard'
import { mcpClient } from 'plugboard/mcp-client'
import { testServer } from 'plugboard/testing'
import { answer } from './assistant.ts'
import { modelThatCalls } from './model.ts'

await using host = createHost()

async function ask(question: string, tool: string) {
  const messages = await answer(host, modelThatCalls(tool, { city: 'Oslo' }), question)
  console.log(question, messages.find(({ type }) => type === 'tool')?.text)
}

const forecasts = await testServer(host, { forecast: ({ city }) => `Snow in ${city}.` })
const weather = await host.load(mcpClient, { serverName: 'weather', url: forecasts.url })
await ask('Do I need a coat?', 'mcp__weather__forecast')

const timetable = await testServer(host, { next: ({ city }) => `The 9:15 to ${city}.` })
await host.load(mcpClient, { serverName: 'trains', url: timetable.url })
await weather.unload()
await ask('Which train?', 'mcp__trains__next')
await ask('And tomorrow?', 'mcp__weather__forecast')
