import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { messageOf } from '@plugboard/core'
import { Fault } from '../fault.ts'

const PATH = '/callback'

/** A listener on loopback for the browser's return from one login. */
export interface Callback {
  readonly url: string
  readonly state: string
  /** The query of the first request that brings `state` back. */
  readonly response: Promise<URLSearchParams>
  close(): void
}

/** Listens on `port`, or on any free port. */
export async function listenForCallback(port = 0): Promise<Callback> {
  const state = crypto.randomUUID()
  const server = createServer()
  const { promise: response, resolve } = Promise.withResolvers<URLSearchParams>()
  server.on('request', ({ url = '' }, reply) => {
    const query = new URLSearchParams(url.startsWith(`${PATH}?`) ? url.slice(PATH.length) : '')
    const ours = query.get('state') === state
    // Any web page can send a request here, so one without the state neither ends the login nor fails it.
    if (ours) reply.once('close', () => resolve(query))
    reply.writeHead(ours ? 200 : 400, { 'content-type': 'text/plain', 'cache-control': 'no-store' })
    reply.end(ours ? 'You can close this page and go back to where you began.' : 'This is not the awaited login.')
  })
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((thrown) => {
    throw new Fault('LISTEN_FAILED', messageOf(thrown), { remedy: 'Free the port, or change `oauth.callbackPort`.' })
  })
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    state,
    response,
    close: () => server.close().closeAllConnections(),
  }
}
