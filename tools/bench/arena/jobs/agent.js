import { equal } from 'node:assert/strict'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { createHost } from 'plugboard'
import { Agent, agent, fileStore } from 'plugboard/agent'
import { HostedServer, mcpServer } from 'plugboard/mcp-server'
import { Skills, skills } from 'plugboard/skills'
import { folderWith, range, timed } from '../harness.js'
import { model } from '../model.js'

export function findSkills(size) {
  const text = (n) =>
    `---\nname: skill-${n}\ndescription: Does job ${n}. Use when asked to.\n---\n${'Do it.\n'.repeat(300)}`
  const project = folderWith(range(size, (n) => [`.agents/skills/skill-${n}/SKILL.md`, text(n)]))
  const host = createHost()
  return timed(async () => {
    await host.load(skills, { project, home: false })
    await host.get(Skills).settled()
    equal(host.get(Skills).list().length, size)
  })
}

/** Grows a thread to `size` turns, and times its last ten or, with `resume`, reading it back in another host. */
export async function thread(size, resume) {
  const folder = folderWith([])
  const [first, second] = range(2, () => createHost())
  for (const host of [first, second]) await host.load(agent, { ...model, store: fileStore(folder) })
  const thread = first.get(Agent).start()
  let turns = 0
  const turn = async () => equal((await thread.run('Go on.')).text, `${2 * turns++ + 1} messages`)
  await timed(turn, size - 10)
  const last = await timed(turn, 10)
  return resume ? timed(async () => equal((await second.get(Agent).resume(thread.id)).id, thread.id)) : last
}

/** All the clients connect at once, and each starts a thread and continues it. */
export async function hosted(size) {
  const host = createHost()
  const setup = (thread) => thread.load(agent, model)
  await host.load(mcpServer, { setup, store: fileStore(folderWith([])), http: {}, maxCalls: size })
  const { url, token } = host.get(HostedServer).http
  async function visit() {
    const client = new Client({ name: 'bench', version: '1' })
    const requestInit = { headers: { Authorization: `Bearer ${token}` } }
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }))
    const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent
    const { threadId } = await call('run', { prompt: 'Begin.' })
    equal((await call('continue', { threadId, prompt: 'Go on.' })).content, '3 messages')
    await client.close()
  }
  return timed(() => Promise.all(range(size, visit)))
}
