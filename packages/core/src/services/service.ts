import type { Context } from '../context.ts'

/** A class, whatever its constructor takes. */
export type Constructor<T> = new (...parameters: never[]) => T

/** A service that each consumer sees through a view of its own. Made by `perConsumer`. */
export class PerConsumer<T> {
  readonly viewFor: (consumer: Context) => T

  constructor(viewFor: (consumer: Context) => T) {
    this.viewFor = viewFor
  }
}

/** Gives each consumer its own view, made on its first `get`. What a view registers on `consumer` leaves with it. */
export function perConsumer<T>(viewFor: (consumer: Context) => T): PerConsumer<T> {
  return new PerConsumer(viewFor)
}

/** The token of a service. Made by `defineService`. */
export class Service<T> {
  readonly name: string
  readonly makeDefault: ((host: Context) => T | PerConsumer<T>) | undefined

  constructor(name: string, makeDefault: ((host: Context) => T | PerConsumer<T>) | undefined) {
    this.name = name
    this.makeDefault = makeDefault
  }
}

/** Makes a token. `default` is called once per host, on first use, and serves for as long as nobody provides one. */
export function defineService<T>(
  name: string,
  options?: { default?: (host: Context) => T | PerConsumer<T> },
): Service<T> {
  return new Service(name, options?.default)
}
