import { approvalChoices } from 'plugboard/agent'
import { mcpClient } from 'plugboard/mcp-client'
import { HostedServer, mcpServer } from 'plugboard/mcp-server'
import { findLeaks, scriptedAsk, type TestHost, testHost } from 'plugboard/testing'
import { expect, test } from 'vitest'
import { setup } from '../src/ide/assistant.ts'
import { outputOf } from './program.ts'

const allow = { action: 'accept', values: { choice: approvalChoices.once } } as const

/** Connects `ide` to the agent that `server` hosts over HTTP. What comes back starts a thread. */
async function connect(ide: TestHost, server: TestHost) {
  const { url, token } = server.get(HostedServer).http ?? {}
  const link = await ide.load(mcpClient, { serverName: 'a', url, headers: { Authorization: `Bearer ${token}` } })
  return { link, run: async (prompt: string) => (await ide.tools.call('mcp__a__run', { prompt })).structuredContent }
}

test("each thread has its own list, and the IDE's refusal holds", async (t) => {
  const [server, ide] = [testHost(t), testHost(t)]
  await server.load(mcpServer, { setup, http: {} })
  scriptedAsk(ide, [allow, allow, false])
  const { run } = await connect(ide, server)

  expect(await run('One')).toMatchObject({ content: 'To do: One' })
  expect(await run('Two')).toMatchObject({ content: 'To do: Two' })
  expect(await run('Three')).toMatchObject({ content: 'I could not add that.' })
})

test('the server leaves nothing behind after a turn', async (t) => {
  const [server, ide] = [testHost(t), testHost(t)]
  scriptedAsk(ide, [allow])
  async function use() {
    const { link, run } = await connect(ide, server)
    expect(await run('One')).toMatchObject({ content: 'To do: One' })
    await link.unload()
  }
  expect(await findLeaks(server, mcpServer, { setup, http: {} }, { use })).toEqual([])
})

test('the server leaves no timer behind when it goes straight after a client', async (t) => {
  const [server, ide] = [testHost(t), testHost(t)]
  const use = async () => (await connect(ide, server)).link.unload()
  for (let round = 0; round < 50; round++) {
    expect(await findLeaks(server, mcpServer, { setup, http: {} }, { use })).toEqual([])
  }
})

test('the program continues a thread over stdio', async () => {
  expect(await outputOf('ide')).toMatch(/Allowed.*Allowed.*To do: Fix the login bug; Write its test\n$/s)
})
