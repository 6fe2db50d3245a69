import { type Context, createHost, type Handle } from '@plugboard/core'
import { type Leak, Origin } from './leak.ts'
import { currentDossier, intercept, offTheRecord } from './surveillance.ts'

// What a plugin registers on its own context always leaves with it. These leaks are made on another: the host's, or
// that of a service which registers on its consumers' behalf.

/** Notes the host's tools and plugins. What comes back names those that have been added since. */
export function takeStock(host: Context): () => Leak[] {
  const stock = (): Leak[] => [
    ...host.tools.list().map(({ server, tool }): Leak => {
      return { kind: 'tool', what: `tool "${tool}"${server === undefined ? '' : ` of server "${server}"`}` }
    }),
    ...pathsOf(host.plugins).map((path): Leak => ({ kind: 'plugin', what: `plugin "${path}"` })),
  ]
  const before = new Set(stock().map(({ what }) => what))
  return () => stock().filter(({ what }) => !before.has(what))
}

function pathsOf(plugins: Handle[]): string[] {
  return plugins.flatMap(({ id, children }) => [id, ...pathsOf(children).map((path) => `${id}/${path}`)])
}

/** Watches for listeners of host events, which a host cannot list. All contexts share the one `on`. */
export function watchHostListeners(): () => void {
  return intercept(createHost(), 'on', (on) => {
    return function spy(this: Context, event, listener) {
      const undo = on.call(this, event, listener as () => void)
      let undone = false
      currentDossier()?.suspects.push({
        kind: 'listener',
        origin: new Origin(spy),
        remains: () => (undone || this.signal.aborted ? undefined : `listener for "${event}" on "${this.id}"`),
      })
      return () => {
        undone = true
        return undo()
      }
    }
  })
}

/** A service's default is built at its first `get`, but belongs to the host and rightly outlives the plugin that asked. */
export function excuseDefaultServices(): () => void {
  return intercept(createHost(), 'get', (get) => {
    return function (this: Context, service) {
      const fetch = () => get.call(this, service)
      return (service.makeDefault ? offTheRecord(fetch) : fetch()) as never
    }
  })
}
