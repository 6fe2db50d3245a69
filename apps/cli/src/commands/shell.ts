import type { ApplyReport } from '@plugboard/config'
import { type Command, defineCommand } from '../command.ts'
import { EXIT, exiting, onInterrupt } from '../exit.ts'
import { hostOptions, openHost, printProblems } from '../host.ts'
import { complete } from '../shell/completion.ts'
import { pipedLines, typedLines } from '../shell/lines.ts'
import { execute, verbHelp } from '../shell/verbs.ts'
import { counted } from '../terminal/layout.ts'
import { hasTerminal, keepingKeys } from '../terminal/line.ts'
import { log, note, oneLine, print, printError, printPainted } from '../terminal/output.ts'
import { changeLines } from '../views/change.ts'

const CHANGES = ['loaded', 'reloaded', 'unloaded']

/** `plugboard shell` */
export const command: Command = defineCommand({
  details: `It watches the config, and takes commands from a terminal or a pipe:\n\n${verbHelp()}`,
  options: hostOptions,
  examples: ['plugboard shell --config .mcp.json', "printf 'plugins\\ntools\\n' | plugboard shell"],
  async run(options) {
    let latest: ApplyReport | undefined
    const opened = await openHost(options, {
      watch: true,
      optional: true,
      onApplied(report) {
        latest = report
        for (const { id, outcome } of report.entries) {
          if (CHANGES.includes(outcome)) print(`From the config, ${oneLine(id)} was ${outcome}.`)
        }
        printProblems(report)
      },
    })
    const { host } = opened
    const retry = async (): Promise<void> => opened.watcher?.retry()
    host.on('tools/changed', (change) => host.signal.aborted || printPainted(changeLines(change)))
    host.on('mcp/status', ({ name, status, cause }) => {
      if (status === 'reconnecting') log.warn(`Server "${name}" is reconnecting. ${cause?.message ?? ''}`)
    })

    const interactive = hasTerminal()
    if (interactive) {
      const { length } = host.tools.list()
      note(`${counted(length, 'tool')}, named by ${host.tools.naming.id}. Type "help" for commands; Ctrl-D leaves.`)
    }
    let failed = opened.failed
    for await (const line of interactive ? typedLines((text) => complete(host, text)) : pipedLines()) {
      const cancel = new AbortController()
      // A script must not go on to its next line. Nor may a command that ignores Ctrl-C trap the user: a second exits.
      const restore = onInterrupt(() => {
        restore()
        cancel.abort()
      })
      if (!interactive) restore()
      try {
        const { entries } = latest ?? opened.report
        const missing = entries.filter(({ id, error }) => error && !host.plugins.some((plugin) => plugin.id === id))
        const running = execute(line, { host, missing, retry, signal: AbortSignal.any([cancel.signal, exiting]) })
        const outcome = await (interactive ? keepingKeys(running) : running)
        if (outcome === 'exit') break
        failed ||= outcome === 'failed'
      } catch (thrown) {
        failed = true
        printError(thrown)
      } finally {
        restore()
      }
      exiting.throwIfAborted()
    }
    return failed && !interactive ? EXIT.failed : EXIT.ok
  },
})
