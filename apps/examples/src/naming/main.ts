// A strategy of your own renames the live catalog. The server goes on hearing its raw names.
import { createHost } from 'plugboard'
import { mcpClient } from 'plugboard/mcp-client'
import { testServer } from 'plugboard/testing'
import { snakeCase } from './strategy.ts'

await using host = createHost()

const search = await testServer(host, { webSearch: () => '10 pages', 'news.search': () => '4 stories' })
await host.load(mcpClient, { serverName: 'Brave Search', url: search.url })

host.on('tools/changed', ({ renamed }) => {
  for (const { from, to } of renamed) console.log(`${from} -> ${to}`)
})
host.tools.setNaming(snakeCase)

await host.tools.call('brave_search_web_search')
console.log('The server heard', search.calls)
