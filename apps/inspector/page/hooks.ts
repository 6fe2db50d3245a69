import { useEffect, useRef, useState } from 'preact/hooks'
import type { Api, HostState } from '../src/protocol.ts'
import { request, TokenRefused } from './client.ts'

/** A busy host changes all the time. The page follows it this often at most. */
const FRAME_MS = 100
const RETRY_MS = 1_000

export interface Connection {
  readonly link: 'connecting' | 'live' | 'lost' | 'refused'
  readonly state?: HostState
}

/** Follows the host for as long as the page is open. */
export function useHost(): Connection {
  const [connection, setConnection] = useState<Connection>({ link: 'connecting' })
  useEffect(() => {
    const follow = async (after?: number) => {
      try {
        const state = await request('state', { after })
        setConnection({ link: 'live', state })
        setTimeout(follow, FRAME_MS, state.version)
      } catch (error) {
        if (error instanceof TokenRefused) return setConnection({ link: 'refused' })
        setConnection(({ state }) => ({ link: 'lost', state }))
        setTimeout(follow, RETRY_MS)
      }
    }
    follow()
  }, [])
  return connection
}

/**
 * Asks again whenever `inputs` change, and keeps the last answer meanwhile. One request is out at a time, and those
 * that are overtaken while they wait are never sent, so fast typing cannot pile work on the host.
 */
export function useAnswer<Name extends keyof Api>(
  name: Name,
  body: () => Api[Name]['takes'],
  inputs: readonly unknown[],
): { answer?: Api[Name]['gives']; error?: string } {
  const [outcome, setOutcome] = useState<{ answer?: Api[Name]['gives']; error?: string }>({})
  const queue = useRef(Promise.resolve())
  useEffect(() => {
    let wanted = true
    queue.current = queue.current.then(async () => {
      if (!wanted) return
      await request(name, body()).then(
        (answer) => setOutcome({ answer }),
        (error: Error) => setOutcome(({ answer }) => ({ answer, error: error.message })),
      )
    })
    return () => {
      wanted = false
    }
  }, inputs)
  return outcome
}
