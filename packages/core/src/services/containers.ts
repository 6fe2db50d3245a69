import 'reflect-metadata'
import { messageOf } from '@plugboard/naming'
import { container, type DependencyContainer, type InjectionToken } from 'tsyringe'
import type { Instance } from '../plugins/instance.ts'
import { notInjectable, servicesNeededBy } from './injection.ts'
import type { Constructor, Service } from './service.ts'

/**
 * One host's tsyringe containers: each plugin has a child that knows the services it has asked for. A root that knew them
 * all would keep every token for ever, and tsyringe would read through them for each new child.
 */
export class Containers {
  readonly supply: (consumer: Instance, service: Service<unknown>) => unknown
  readonly #root = isolatedContainer()
  readonly #children = new WeakMap<Instance, DependencyContainer>()

  constructor(supply: (consumer: Instance, service: Service<unknown>) => unknown) {
    this.supply = supply
  }

  get<T>(consumer: Instance, service: Service<T>): T {
    const token = tokenOf<unknown>(service)
    const own = this.#containerOf(consumer)
    if (!own.isRegistered(token)) own.register(token, { useFactory: () => this.supply(consumer, service) })
    return own.resolve(token) as T
  }

  resolve<T>(consumer: Instance, type: Constructor<T>): T {
    // Fetched first because tsyringe would wrap SERVICE_MISSING in an error with no code.
    for (const service of servicesNeededBy(type)) this.get(consumer, service)
    // A child of its own, so that what it builds is disposed of in turn with the plugin's other effects.
    const child = this.#containerOf(consumer).createChildContainer()
    try {
      return child.resolve(tokenOf(type))
    } catch (thrown) {
      throw notInjectable(type.name, messageOf(thrown), 'It needs @injectable() and a constructor that succeeds.')
    } finally {
      consumer.own(() => child.dispose())
    }
  }

  #containerOf(consumer: Instance): DependencyContainer {
    return this.#children.getOrInsertComputed(consumer, () => this.#root.createChildContainer())
  }
}

/** A container with no parent. tsyringe exports only its global one, whose children would inherit from it. */
function isolatedContainer(): DependencyContainer {
  return new (container.constructor as new () => DependencyContainer)()
}

/** tsyringe's types allow only names and classes as tokens, but it keys its registry by identity. */
function tokenOf<T>(token: Service<T> | Constructor<T>): InjectionToken<T> {
  return token as InjectionToken<T>
}
