import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { stdioServer } from '@plugboard/fixtures'
import { mcpClient } from '@plugboard/mcp-client'
import { expect, test } from 'vitest'
import { callSkill, chat, toolNames } from './chat.ts'
import { skill } from './setup.ts'

test('a mention puts the body into that turn with no tool call, and the catalog holds no body', async () => {
  const { agent, requests } = await chat({ ...skill('pdf'), ...skill('other') })
  const thread = agent.start()
  await thread.run('Hello')
  await thread.run('Use $pdf, yes $pdf.')
  expect(requests).toHaveLength(2)
  expect(requests[0].system).toContain('- other: About other.\n- pdf: About pdf.')
  expect(JSON.stringify(requests[0].body)).not.toContain('Body of')
  expect(requests[1].last.text).toMatch(
    /^Use \$pdf, yes \$pdf\.\s+<skill>\n<name>pdf<\/name>\n.*\nBody of pdf\.\n<\/skill>$/,
  )
})

test('the model gets a body from the Skill tool with no question asked', async () => {
  const { agent, requests, questions } = await chat(skill('pdf'), { script: [callSkill({ skill: 'pdf' }), 'Done.'] })
  await agent.start().run('Read this PDF')
  expect(requests[1].last).toMatchObject({ role: 'tool', text: expect.stringContaining('Body of pdf.') })
  expect(questions).toEqual([])
})

test('a name in a skill, a tool result or an answer triggers nothing', async () => {
  const script = [{ calls: [{ name: 'say' }] }, 'Try $other.', 'Done.']
  const { host, agent, requests } = await chat(
    { ...skill('pdf', { body: 'See $other.' }), ...skill('other') },
    { script },
  )
  host.tools.register({ name: 'say', description: 'Says.', execute: () => 'Now $other' })
  const thread = agent.start()
  await thread.run('$pdf')
  await thread.run('Go on')
  const sent = JSON.stringify(requests[2].messages)
  expect(sent.match(/\$other/g)).toHaveLength(3)
  expect(sent).not.toContain('Body of other')
})

test('a guardian gets no catalog, no body and no tool, also after a resume', async () => {
  const script = ['Fine.', callSkill({ skill: 'pdf' }), 'Fine.']
  const { agent, requests } = await chat(skill('pdf'), { script })
  const thread = agent.start({ role: 'guardian' })
  await thread.run('Review: the user said $pdf')
  await (await agent.resume(thread.id)).run('And again $pdf')
  expect(requests.flatMap(toolNames)).toEqual([])
  expect(JSON.stringify(requests.map(({ body }) => body))).not.toMatch(/About pdf|Body of pdf/)
})

test("a hidden skill's files open only to the thread whose user mentioned it", async () => {
  const hidden = skill('deploy', { extra: 'disable-model-invocation: true\n', files: { 'steps.md': 'Step one.' } })
  const script = ({ last }) => (last.role === 'user' ? callSkill({ skill: 'deploy', file: 'steps.md' }) : last.text)
  const { agent, requests } = await chat({ ...hidden, ...skill('pdf') }, { script })
  expect((await agent.start().run('$deploy')).text).toBe('Step one.')
  expect(requests[0].system).not.toContain('deploy')
  expect((await agent.start().run('deploy')).text).toMatch(/No skill named/)
})

test('the tool is withheld until there is a skill, and each trigger can be turned off', async () => {
  const { agent, requests, skills } = await chat({}, { config: { mentions: false } })
  const thread = agent.start()
  await thread.run('Hello')
  skills.register({ name: 'late', description: 'Late.', body: 'Late body.' })
  await thread.run('$late')
  expect(requests.map(toolNames)).toEqual([[], ['Skill']])
  expect(requests[0].system).toBe('')
  expect(requests[1].last.text).toBe('$late')
})

test("a server's prompt can be mentioned in the first turn after it loads", async () => {
  const { host, agent, requests } = await chat({})
  const prompts = [{ name: 'review', text: 'Look closely.' }]
  await host.load(mcpClient, { serverName: 'git', ...stdioServer({ prompts }) })
  await agent.start().run('$git:review')
  expect(requests[0].last.text).toContain('<name>git:review</name>\nLook closely.\n</skill>')
})

test('a body that has gone costs neither the turn nor the other skills', async () => {
  const { agent, requests, project, warnings } = await chat({ ...skill('a'), ...skill('b') })
  rmSync(join(project, '.agents/skills/a'), { recursive: true })
  await agent.start().run('$a $b')
  expect(requests[0].last.text).toMatch(/were not loaded.*Body of b/s)
  expect(warnings).toEqual([expect.stringContaining('The skill "a"')])
})

test('one message loads 16 skills at most, and says so', async () => {
  const { agent, requests, skills } = await chat({})
  const names = Array.from({ length: 17 }, (_, index) => `s${index}`)
  for (const name of names) skills.register({ name, description: 'X.', body: 'X.' })
  await agent.start().run(`$${names.join(' $')}`)
  expect(requests[0].last.text.match(/<skill>/g)).toHaveLength(16)
  expect(requests[0].last.text).toMatch(/first 16 of the 17/)
})
