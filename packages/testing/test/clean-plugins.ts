import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer, get } from 'node:http'
import { createServer as createHttp2Server } from 'node:http2'
import { text } from 'node:stream/consumers'
import { Worker } from 'node:worker_threads'
import { Agent, request, fetch as undiciFetch } from 'undici'

/** How often each is checked. The second round finds the connections that the first left in a pool. */
export const ROUNDS = Number(process.env.ROUNDS ?? 3)

/** The URL of a server that closes with `owner`. */
async function serve(owner, create = createServer) {
  const server = create((_, response) => response.end('ok')).listen(0, '127.0.0.1')
  owner.effect(() => () => void server.close().closeAllConnections?.())
  await once(server, 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

const httpGet = async (url) => text((await once(get(url), 'response'))[0])

/** A plugin that calls a server which is older than itself. */
const calling = (call) => async (host) => {
  const url = await serve(host)
  return async (ctx) => void (await call(url, ctx))
}

/** Plugins that leave nothing, though Node or a library keeps timers and listeners for them. Each gives an `apply`. */
export const cleanPlugins = {
  fetch: calling(async (url) => (await fetch(url)).text()),
  'fetch with AbortSignal.timeout': calling(async (url) =>
    (await fetch(url, { signal: AbortSignal.timeout(60_000) })).text(),
  ),
  'a fetch that the unload aborts': calling((url, { signal }) => void fetch(url, { signal }).catch(() => {})),
  'http.get': calling(httpGet),
  'an http.get that the unload aborts': calling(async (url, { signal }) => {
    await httpGet(url)
    get(url, { signal }, (response) => response.resume()).on('error', () => {})
  }),
  "undici's fetch": calling(async (url) => (await undiciFetch(url)).text()),
  "undici's request": calling(async (url) => (await request(url)).body.text()),
  'an undici agent of its own': calling(async (url, ctx) => {
    const dispatcher = new Agent()
    ctx.effect(() => () => dispatcher.close())
    await (await request(url, { dispatcher })).body.text()
  }),
  "undici's pooled HTTP/2 connection": async (host) => {
    const url = await serve(host, createHttp2Server)
    const dispatcher = new Agent({ useH2c: true })
    host.effect(() => () => dispatcher.destroy())
    return async () => void (await (await request(url, { dispatcher })).body.text())
  },
  'an HTTP server of its own': () => async (ctx) => {
    const url = await serve(ctx)
    await Promise.all([httpGet(url), fetch(url).then((response) => response.text())])
  },
  'a timer that is cleared a turn after the unload': () => (ctx) => {
    const timer = setTimeout(() => {}, 60_000)
    ctx.effect(() => () => void setImmediate(clearTimeout, timer))
  },
  'a process with a time limit': () => (ctx) => {
    const child = execFile(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { timeout: 60_000 }, () => {})
    ctx.effect(() => () => void child.kill())
  },
  'an unreferenced worker': (host) => () => {
    const worker = new Worker('setTimeout(() => {}, 60_000)', { eval: true })
    worker.unref()
    host.effect(() => async () => void (await worker.terminate()))
  },
}
