// A policy is a plugin like any other: a guard decides, `Ask` reaches a person, and middleware sees what ran.
import { Ask, createHost } from 'plugboard'
import { mcpClient } from 'plugboard/mcp-client'
import { testServer } from 'plugboard/testing'
import { policy } from './plugin.ts'

await using host = createHost({ log: console })

const database = await testServer(host, {
  select: { annotations: { readOnlyHint: true }, execute: () => '3 rows' },
  insert: () => '1 row added',
  drop: () => 'All gone',
})
await host.load(mcpClient, { serverName: 'db', url: database.url, trustAnnotations: true })
await host.load(policy, { forbid: [{ server: 'db', tool: 'drop' }] })

host.provide(Ask, {
  async ask({ message }) {
    console.log(`${message} Yes.`)
    return { action: 'accept' }
  },
})

for (const tool of ['select', 'insert', 'drop']) {
  const { error } = await host.tools.call({ server: 'db', tool })
  if (error) console.log(error.message)
}
