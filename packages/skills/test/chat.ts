import { Agent, agent, memoryStore } from '@plugboard/agent'
import { Ask } from '@plugboard/core'
import { modelServer } from '@plugboard/fixtures'
import { start } from './setup.ts'

/** A host with skills and an agent on a scripted model. `answer` stands in for the person. */
export async function chat(files, { script = () => 'Done.', config, approval, answer } = {}) {
  const started = await start(files, config)
  const model = await modelServer(script)
  const questions = []
  started.host.provide(Ask, {
    async ask(question) {
      questions.push(question)
      return typeof answer === 'function' ? answer(question) : { action: 'accept', choice: answer }
    },
  })
  await started.host.load(agent, { model: 'local', baseUrl: model.url, store: memoryStore(), approval })
  return { ...started, agent: started.host.get(Agent), requests: model.requests, questions }
}

export const callSkill = (args) => ({ calls: [{ name: 'Skill', args }] })
export const toolNames = (request) => request.tools.map(({ name }) => name)
