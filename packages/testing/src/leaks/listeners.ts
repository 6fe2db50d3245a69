import { EventEmitter } from 'node:events'
import { Origin } from './leak.ts'
import { currentDossier, intercept } from './surveillance.ts'

/** Every emitter's constructor calls `init`. */
const Emitter = EventEmitter as unknown as { init(this: EventEmitter, ...args: unknown[]): void }

/** Watches for listeners on emitters that are older than the plugin, such as `process`. */
export function watchListeners(): () => void {
  // Node makes these on first use, and they must not pass for the plugin's own.
  const names = new Map<unknown, string>([
    [process, 'process'],
    [process.stdin, 'process.stdin'],
    [process.stdout, 'process.stdout'],
    [process.stderr, 'process.stderr'],
  ])

  const spyOn = (add: EventEmitter['on']) =>
    function spy(this: EventEmitter, ...[event, listener]: Parameters<EventEmitter['on']>) {
      const dossier = currentDossier()
      if (dossier && !dossier.ownEmitters.has(this)) {
        const origin = new Origin(spy)
        const what = `listener for "${String(event)}" on ${names.get(this) ?? this.constructor.name}`
        const remains = () => (this.rawListeners(event).includes(listener) && !origin.isNodesOwn ? what : undefined)
        dossier.suspects.push({ kind: 'listener', origin, remains })
      }
      return add.call(this, event, listener)
    }

  const restores = [
    intercept(
      Emitter,
      'init',
      (init) =>
        function (this: EventEmitter, ...args) {
          currentDossier()?.ownEmitters.add(this)
          init.apply(this, args)
        },
    ),
    // `once` and `prependOnceListener` go through these.
    ...(['on', 'addListener', 'prependListener'] as const).map((key) => intercept(EventEmitter.prototype, key, spyOn)),
  ]
  return () => {
    for (const restore of restores) restore()
  }
}
