import { text } from 'node:stream/consumers'
import type { TurnResult } from '@plugboard/agent'
import { agentConfig, agentOptions } from '../agent-options.js'
import { type Command, defineCommand, jsonOption, usageError } from '../command.js'
import { beforeExit, EXIT, exiting } from '../exit.js'
import { hostOptions, openHost } from '../host.js'
import { log, note, printJson } from '../terminal/output.js'
import { turnView } from '../views/turn.js'

const UNFINISHED: Record<TurnResult['stopReason'], string | undefined> = {
  done: undefined,
  'step-limit': 'The model was still calling tools at the step limit. Continue the thread, or raise --max-steps.',
  length: "The answer stopped at the model's output limit. Continue the thread for the rest.",
  'content-filter': "The provider's content filter stopped the answer.",
}

/** `plugboard run` */
export const command: Command = defineCommand({
  usage: '[PROMPT]',
  details: [
    'With no PROMPT, it is read from standard input. $name in it brings in a skill.',
    'Keys come from OPENAI_API_KEY, ANTHROPIC_API_KEY or, for a compatible server, PLUGBOARD_API_KEY.',
  ].join('\n'),
  options: {
    ...agentOptions,
    thread: { short: 't', value: 'ID', help: 'Continue this thread' },
    ...hostOptions,
    ...jsonOption,
  },
  examples: [
    'plugboard run -m anthropic:MODEL --allow files:read_text_file "Summarise README.md"',
    'git diff | plugboard run -m llama3.2 --base-url http://localhost:11434/v1',
  ],
  async run(options, words) {
    const config = await agentConfig(options)
    const prompt = words.length > 0 || process.stdin.isTTY ? words.join(' ') : await text(process.stdin)
    if (!prompt.trim()) throw usageError('There is no prompt. Give it as an argument, or on standard input.')

    const [{ Agent, agent }, { skills }] = await Promise.all([import('@plugboard/agent'), import('@plugboard/skills')])
    const { host, failed } = await openHost(options, {
      optional: true,
      prepare: (host) => Promise.all([host.load(agent, config), host.load(skills, { firstParty: true })]),
    })
    const threads = host.get(Agent)
    const thread = options.thread === undefined ? threads.start() : await threads.resume(options.thread)

    const view = turnView(!options.json)
    let worthContinuing = false
    // At exit, so that a turn that failed or was interrupted can be picked up too.
    beforeExit(() => {
      view.endLine()
      if (worthContinuing) note(`Continue with --thread ${thread.id}`)
    })
    const result = await thread
      .run(prompt, {
        signal: exiting,
        onEvent(event) {
          worthContinuing ||= event.type === 'tool-call'
          view.show(event)
        },
      })
      .finally(view.endLine)
    worthContinuing = !options.json
    if (options.json) printJson(result)
    const unfinished = UNFINISHED[result.stopReason]
    if (unfinished) log.error(unfinished)
    return failed || unfinished ? EXIT.failed : EXIT.ok
  },
})
