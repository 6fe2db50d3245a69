import { createRequire } from 'node:module'
import { parseArguments } from './arguments.js'
import { oneOf, usageError } from './command.js'
import { commands } from './commands/index.js'
import { EXIT, type ExitCode, exit, exitCodeOf, exiting, exitOnSignals } from './exit.js'
import { helpOf, overview } from './help.js'
import { print, printError, surviveClosedPipes } from './terminal/output.js'

/** Runs a command line, and exits. */
export async function main(words: string[]): Promise<void> {
  surviveClosedPipes()
  exitOnSignals()
  try {
    await exit((await dispatch(words)) ?? EXIT.ok)
  } catch (thrown) {
    // Work that a signal cut short has nothing to add.
    if (!exiting.aborted) printError(thrown)
    await exit(exitCodeOf(thrown))
  }
}

async function dispatch([name = 'help', ...words]: string[]): Promise<ExitCode | void> {
  if (name === '--version' || name === '-v')
    return print(createRequire(import.meta.url)('plugboard/package.json').version)
  if (['help', '--help', '-h'].includes(name)) return words[0] ? dispatch([words[0], '--help']) : print(overview())
  if (name.startsWith('-')) throw usageError(`The command comes before its options: plugboard COMMAND ${name}.`)

  const { summary, load } = oneOf('command', commands, name)
  if (!load) throw usageError(`"plugboard ${name}" is not part of this build.`)
  const { command } = await load()
  const parsed = parseArguments(name, command, words)
  return parsed === 'help' ? print(helpOf(name, summary, command)) : command.run(parsed.options, parsed.args)
}
