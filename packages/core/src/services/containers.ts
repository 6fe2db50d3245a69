import 'reflect-metadata'
import { messageOf } from '@plugboard/naming'
import { container, type DependencyContainer, type InjectionToken } from 'tsyringe'
import type { Instance } from '../plugins/instance.js'
import { notInjectable, servicesNeededBy } from './injection.js'
import type { Constructor, Service } from './service.js'

const CONSUMER = Symbol('consumer')

/** One host's tsyringe containers: a root that knows every service, and children that know who is asking. */
export class Containers {
  readonly #root = isolatedContainer()
  readonly #children = new WeakMap<Instance, DependencyContainer>()

  constructor(readonly supply: (consumer: Instance, service: Service<unknown>) => unknown) {}

  get<T>(consumer: Instance, service: Service<T>): T {
    const token = tokenOf<unknown>(service)
    if (!this.#root.isRegistered(token)) {
      this.#root.register(token, { useFactory: (child) => this.supply(child.resolve(CONSUMER), service) })
    }
    if (!this.#children.has(consumer)) this.#children.set(consumer, this.#childFor(consumer))
    return this.#children.get(consumer)?.resolve(token) as T
  }

  resolve<T>(consumer: Instance, type: Constructor<T>): T {
    // Fetched first because tsyringe would wrap SERVICE_MISSING in an error with no code.
    for (const service of servicesNeededBy(type)) this.get(consumer, service)
    // A child of its own, so that what it builds is disposed of in turn with the plugin's other effects.
    const child = this.#childFor(consumer)
    try {
      return child.resolve(tokenOf(type))
    } catch (thrown) {
      throw notInjectable(type.name, messageOf(thrown), 'It needs @injectable() and a constructor that succeeds.')
    } finally {
      consumer.own(() => child.dispose())
    }
  }

  #childFor(consumer: Instance): DependencyContainer {
    return this.#root.createChildContainer().registerInstance(CONSUMER, consumer)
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
