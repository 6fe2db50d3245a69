import { Inspector, inspector } from '@plugboard/inspector'
import { type Command, defineCommand, jsonOption, wholeNumber } from '../command.ts'
import { untilStopped } from '../exit.ts'
import { asOurs, hostOptions, openHost } from '../host.ts'
import { note, print, printJson } from '../terminal/output.ts'

/** `plugboard inspect` */
export const command: Command = defineCommand({
  details: 'Prints a link to a page of plugins, tools and the naming lab, and serves it on 127.0.0.1 until Ctrl-C.',
  options: { ...hostOptions, port: { value: 'N', help: 'The port; by default, any free one' }, ...jsonOption },
  examples: ['plugboard inspect', 'plugboard inspect --config .mcp.json --naming codex --port 4400'],
  async run(options) {
    const port = wholeNumber('port', options.port, 0, 65_535)
    let url: string | undefined
    const announceOnce = (): void => {
      if (url === undefined) return
      note('Open this link. Whoever has it can call your tools. Ctrl-C stops the inspector.')
      if (options.json) printJson({ url })
      else print(url)
      url = undefined
    }
    await openHost(options, {
      optional: true,
      async prepare(host) {
        await host.load(inspector, { host, port }, asOurs(inspector))
        url = host.get(Inspector).url
        // When the config starts to load: by then it is known to be good, and no slow server has held the link up.
        host.on('plugin/state', announceOnce)
      },
    })
    announceOnce()
    return untilStopped()
  },
})
