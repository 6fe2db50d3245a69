import { finished } from 'node:stream'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { PlugboardError } from '@plugboard/core'
import type { Listener, Listening } from './listener.ts'
import { reserveStdout } from './stdout.ts'

/** Serves the one client that is on this process's stdin and stdout. */
export async function listenOnStdio({ log, maxMessageBytes, newSession }: Listening): Promise<Listener> {
  const { stdin, stdout } = process
  const { output, release } = reserveStdout()
  const { promise: ended, resolve: end } = Promise.withResolvers<PlugboardError | undefined>()
  const clientLeft = (): void => end(undefined)
  const stopWatching = finished(stdin, { writable: false }, clientLeft)
  stdout.on('error', clientLeft)
  // The SDK adds a `drain` listener for each message that has to wait.
  output.setMaxListeners(0).on('error', clientLeft)

  const transport = new StdioServerTransport(stdin, output, { maxBufferSize: maxMessageBytes })
  transport.onerror = ({ name, message }) => {
    log.warn(/Syntax|Zod/.test(name) ? 'A line of input was not a JSON-RPC message, and was skipped.' : message)
  }
  // The transport closes itself only on a line that is too long.
  transport.onclose = () => {
    const message = `The client sent a message of over ${maxMessageBytes} bytes. Send less, or raise maxMessageBytes.`
    end(new PlugboardError('MESSAGE_TOO_LARGE', message))
  }
  const session = newSession()
  await session.connect(transport)
  // An earlier instance leaves stdin paused, and a new listener does not undo that.
  stdin.resume()

  return {
    ended,
    async close() {
      end(undefined)
      await session.close()
      stopWatching()
      stdout.off('error', clientLeft)
      release()
    },
  }
}
