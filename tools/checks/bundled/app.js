// An application to be bundled. It prints what its config's plugins and servers answer.
import { createHost } from 'plugboard'
import { Agent, agent } from 'plugboard/agent'
import { applyConfig, readConfig } from 'plugboard/config'

async function main(baseUrl) {
  await using host = createHost()
  await host.load(agent, { model: 'local', baseUrl, allow: ['*'] })
  const { entries } = await applyConfig(host, await readConfig('plugboard.json'))
  for (const { error } of entries) if (error) throw error
  await host.ready()
  console.log((await host.get(Agent).start().run('Call them all.')).text)
}

main(process.argv[2])
