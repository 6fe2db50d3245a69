import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici'

export const LOOPBACK: RegExp = /^(localhost|127\.[\d.]+|\[::1\])$/
const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy']

/** A pool of connections for `url`, through the environment's proxy unless it is on this machine. Destroy it after use. */
export function dispatcherFor(url: URL, maxResponseSize = -1): Dispatcher {
  // A call's own time-out is the only one: a stream may rightly be silent for an hour.
  const options = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize }
  const proxied = !LOOPBACK.test(url.hostname) && PROXY_VARIABLES.some((name) => process.env[name])
  // Many proxies open tunnels only to port 443, so plain HTTP goes without one.
  return proxied ? new EnvHttpProxyAgent({ ...options, proxyTunnel: false }) : new Agent(options)
}
