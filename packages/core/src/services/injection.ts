// tsyringe needs this polyfill, and other polyfills wipe its data, so nobody else should have to import one.
import 'reflect-metadata'
import { PlugboardError } from '@plugboard/naming'
import { injectable as mark, inject as tag } from 'tsyringe'
import { type Constructor, Service } from './service.ts'

/** Where tsyringe keeps a class's `@inject` tokens, and where `tsc` may keep its parameters' types. */
const TOKENS = 'injectionTokens'
const TYPES = 'design:paramtypes'

/** Marks a class that `ctx.resolve` can build. Use this one: the decorator of a second copy of tsyringe would not work. */
export function injectable(): (type: Constructor<unknown>) => void {
  return (type) => {
    // tsyringe reads only a class's own tokens, so it would fill an inherited constructor with `undefined`.
    const inherits = type.length === 0 && !Reflect.hasOwnMetadata(TYPES, type)
    const tokens = inherits ? Reflect.getMetadata(TOKENS, type) : Reflect.getOwnMetadata(TOKENS, type)
    Reflect.defineMetadata(TOKENS, tokens ?? {}, type)
    mark()(type as new () => unknown)
  }
}

/** Says what a constructor parameter gets: a service, or another `@injectable()` class. Every parameter needs it. */
export const inject = tag as (token: Service<unknown> | Constructor<unknown>) => ParameterDecorator

/** Every service that building `type` needs. Refuses a class that tsyringe would fill with `undefined` or a guess. */
export function servicesNeededBy(type: Constructor<unknown>, path: Constructor<unknown>[] = []): Service<unknown>[] {
  if (typeof type !== 'function') throw notInjectable('that', 'it is not a class', 'Use ctx.get for a service.')
  if (path.includes(type)) throw notInjectable(type.name, 'it injects itself', 'Break the cycle with a service.')

  const tagged: Record<string, { token: unknown }> = Reflect.getOwnMetadata(TOKENS, type) ?? {}
  const declared: unknown[] = Reflect.getMetadata(TYPES, type) ?? []
  const indices = Object.keys(Reflect.getMetadata(TOKENS, type) ?? {})
  const length = Math.max(type.length, declared.length, ...indices.map((index) => Number(index) + 1))
  return Array.from({ length }, (_, index) => {
    const token = tagged[index]?.token
    if (token instanceof Service) return [token]
    if (typeof token === 'function') return servicesNeededBy(token as Constructor<unknown>, [...path, type])
    const remedy = 'Mark it @injectable(), and give each parameter @inject(a token from defineService, or a class).'
    throw notInjectable(type.name, `parameter ${index + 1} of its constructor has no @inject`, remedy)
  }).flat()
}

/** The error for a class that `resolve` cannot build. */
export function notInjectable(name: string, cause: string, remedy: string): PlugboardError {
  return new PlugboardError('NOT_INJECTABLE', `Cannot resolve ${name}: ${cause}. ${remedy}`)
}
