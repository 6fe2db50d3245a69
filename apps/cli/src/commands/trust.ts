import { type Command, defineCommand, jsonOption, usageError } from '../command.ts'
import { EXIT } from '../exit.ts'
import { askAtTerminal } from '../terminal/ask.ts'
import { hasTerminal } from '../terminal/line.ts'
import { note, oneLine, print, printJson } from '../terminal/output.ts'

const STATUS = { trusted: 'is trusted', changed: 'has changed since you trusted it', unknown: 'is not trusted' }

/** `plugboard trust` */
export const command: Command = defineCommand({
  usage: '[FILE...]',
  details: `Shows what this folder's .mcp.json and plugboard.json would start, import and
read, and records your consent to their present content. At a terminal it asks
first. Without one, running this command is the consent.`,
  options: {
    yes: { short: 'y', help: 'Do not ask first' },
    show: { help: 'Only show them; exit 1 if one is not trusted' },
    revoke: { help: 'Take consent back' },
    ...jsonOption,
  },
  async run({ yes, show, revoke, json }, named) {
    if ([yes, show, revoke].filter(Boolean).length > 1) throw usageError('Give one of --yes, --show and --revoke.')
    const { findConfigFiles, reviewConfig, revokeTrust } = await import('@plugboard/config')
    const files = named.length > 0 ? named : await findConfigFiles()
    if (files.length === 0) throw usageError('This folder has no .mcp.json or plugboard.json to trust.')
    const say = json ? note : print

    if (revoke) {
      await Promise.all(files.map(revokeTrust))
      if (json) printJson(files.map((path) => ({ path, status: 'unknown' })))
      else for (const path of files) print(`${oneLine(path)} ${STATUS.unknown}.`)
      return EXIT.ok
    }

    const outcomes = []
    for (const review of await Promise.all(files.map(reviewConfig))) {
      const { path, actions, description } = review
      const wanted = !show && review.status !== 'trusted'
      const asks = wanted && !yes && hasTerminal()
      if (!asks) say(description)
      const answer = asks && (await askAtTerminal({ kind: 'confirm', from: 'plugboard', message: description }))
      const agreed = answer ? answer.action === 'accept' : wanted
      if (agreed) await review.trust()
      const status = agreed ? 'trusted' : review.status
      say(`${oneLine(path)} ${STATUS[status]}.`)
      outcomes.push({ path, status, actions })
    }
    if (json) printJson(outcomes)
    return outcomes.every(({ status }) => status === 'trusted') ? EXIT.ok : EXIT.failed
  },
})
