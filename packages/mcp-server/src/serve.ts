import { setImmediate } from 'node:timers/promises'
import type { Context } from '@plugboard/core'
import type { Settings } from './config.ts'
import type { HostedServer } from './plugin.ts'
import { createSession } from './protocol/session.ts'
import { ThreadPool } from './threads/pool.ts'
import type { Listener, Listening } from './transports/listener.ts'

/** Joins a transport to a pool of threads, until the transport ends or the plugin unloads. */
export async function serve(ctx: Context, settings: Settings): Promise<HostedServer> {
  const pool = new ThreadPool(settings, ctx.log)
  const listening: Listening = {
    log: ctx.log,
    maxMessageBytes: settings.maxMessageBytes,
    newSession: (afterCancel) => createSession(pool, settings, afterCancel),
  }
  const listener: Listener = settings.http
    ? await (await import('./transports/http.ts')).listenOnHttp(listening, settings.http)
    : await (await import('./transports/stdio.ts')).listenOnStdio(listening)

  const closed = Promise.withResolvers<void>()
  async function stopServing(): Promise<void> {
    // The threads go first, so that running calls are answered while there is a connection to answer on.
    await pool.close()
    await setImmediate()
    await listener.close().finally(closed.resolve)
  }
  const stop = ctx.effect(() => stopServing)
  listener.ended?.then((fault) => (fault ? ctx.fail(fault) : stop()))
  return { http: listener.http, closed: closed.promise }
}
