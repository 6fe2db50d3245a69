import { createHook, executionAsyncId, triggerAsyncId } from 'node:async_hooks'
import { Origin } from './origin.ts'
import { currentCheck } from './tracking.ts'

/** The modules of Node that set a timer because their caller wants one, and those that tell us of it. */
const TIMER_API = /\b(timers|debounce|throttle|async_hooks)\b/
const CONNECTIONS = new Set(['TCPWRAP', 'TLSWRAP'])

/** Watches for timers. Node reports every one to an async hook, through whichever function or import it was set. */
export function watchTimers(cleanup: DisposableStack): void {
  // By their async ids. A timer is destroyed when it is cleared or has fired for the last time.
  const pending = new Set<number>()
  const firedAfterUnload = new Set<number>()
  const connections = new Set<number>()

  function init(id: number, type: string, _trigger: number, resource: object): void {
    if (CONNECTIONS.has(type)) connections.add(id)
    const resources = type === 'Timeout' && currentCheck()?.resources
    if (!resources) return
    pending.add(id)
    const timer = resource as NodeJS.Timeout
    const origin = new Origin(init)
    const requested = origin.wasRequestedThrough(TIMER_API)
    const repeats = origin.wasMadeBy('setInterval')
    const connection = [executionAsyncId(), triggerAsyncId()].find((each) => connections.has(each))
    // Such as the ping that an HTTP/2 client sends on a pooled connection. The connection is judged itself.
    const servesConnection = (): boolean =>
      connection !== undefined && connections.has(connection) && !origin.involvesUser
    // A timeout that holds nothing open ends by itself, as those of `fetch` and `AbortSignal.timeout` do.
    const isLeak = (): boolean => timer.hasRef() || (repeats && requested && !servesConnection())
    const outlived = (): boolean => pending.has(id) || (requested && firedAfterUnload.has(id))
    resources.push({
      kind: 'timer',
      origin,
      // Node's own timer goes with what it serves, such as the time limit of a child process.
      endsSlowly: !requested,
      remains: () => (outlived() && isLeak() ? (repeats ? 'interval' : 'timeout') : undefined),
      release: () => timer.unref(),
    })
  }

  function before(id: number): void {
    if (pending.has(id) && currentCheck()?.isUnloaded) firedAfterUnload.add(id)
  }

  function destroy(id: number): void {
    pending.delete(id)
    connections.delete(id)
  }

  cleanup.adopt(createHook({ init, before, destroy, trackPromises: false }).enable(), (hook) => hook.disable())
}
