import { Agent, type Dispatcher, EnvHttpProxyAgent, Pool } from 'undici'

export const LOOPBACK: RegExp = /^(localhost|127\.[\d.]+|\[::1\])$/
const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy']

/**
 * With HTTP/1.1 each running call has a connection to itself. With HTTP/2 one lost connection would fail them all, and
 * undici would send a request again by itself whenever the peer, perhaps a gateway, said that it had not been run.
 */
const HTTP_1 = { allowH2: false }

/** A pool of connections for `url`, through the environment's proxy unless it is on this machine. Destroy it after use. */
export function dispatcherFor(url: URL, maxResponseSize = -1): Dispatcher {
  // A call's own time-out is the only one: a stream may rightly be silent for an hour.
  const options = { ...HTTP_1, headersTimeout: 0, bodyTimeout: 0, maxResponseSize }
  const proxied = !LOOPBACK.test(url.hostname) && PROXY_VARIABLES.some((name) => process.env[name])
  if (!proxied) return new Agent(options)
  return new EnvHttpProxyAgent({
    ...options,
    proxyTls: HTTP_1,
    // Many proxies open tunnels only to port 443, so plain HTTP goes without one.
    proxyTunnel: false,
    // Where there is no tunnel, undici leaves our options out.
    factory: (origin, given) => new Pool(origin, { ...given, ...options }),
  })
}
