import { mcpClient } from 'plugboard/mcp-client'
import { type RunningTest, scriptedAsk, testHost, testServer } from 'plugboard/testing'
import { expect, test } from 'vitest'
import { policy } from '../src/policy/plugin.ts'
import { outputOf } from './program.ts'

async function guarded(t: RunningTest, trustAnnotations: boolean) {
  const host = testHost(t)
  const database = await testServer(host, {
    select: { annotations: { readOnlyHint: true }, execute: () => 'rows' },
    insert: () => 'added',
    drop: () => 'gone',
  })
  await host.load(mcpClient, { serverName: 'db', url: database.url, trustAnnotations })
  await host.load(policy, { forbid: [{ server: 'db', tool: 'drop' }] })
  return { host, database }
}

test('the server hears only reads and approved writes', async (t) => {
  const { host, database } = await guarded(t, true)
  const person = scriptedAsk(host, [false, true])

  for (const tool of ['select', 'insert', 'insert', 'drop']) await host.tools.call({ server: 'db', tool })
  expect(database.calls.map(({ tool }) => tool)).toEqual(['select', 'insert'])
  expect(person.questions).toHaveLength(2)
  expect(host.logs).toContainEqual({ level: 'info', message: '[policy] mcp__db__insert ran' })
})

test('a server that nobody vouched for is not believed', async (t) => {
  const { host } = await guarded(t, false)
  expect((await host.tools.call('mcp__db__select')).error?.code).toBe('TOOL_DENIED')
})

test('the program allows, asks and denies', async () => {
  expect(await outputOf('policy')).toMatch(/select ran.*Yes\..*insert ran.*forbidden list/s)
})
