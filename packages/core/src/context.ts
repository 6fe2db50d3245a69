import type { Events } from './events.ts'
import type { Logger } from './log.ts'
import type { Undo } from './plugins/effects.ts'
import type { Handle, LoadArguments, Plugin } from './plugins/plugin.ts'
import type { Constructor, PerConsumer, Service } from './services/service.ts'
import type { Tools } from './tools/types.ts'

/** What a plugin works with. Whatever it registers here is undone when it unloads. */
export interface Context {
  /** The plugin's id; `host` on the host. */
  readonly id: string
  /** Aborts the moment unload begins, also during `apply`. */
  readonly signal: AbortSignal
  /** True while this `apply` is part of a reload, and so has yet to take its predecessor's place. */
  readonly reloading: boolean
  readonly tools: Tools
  /** The handles of this context's children, oldest first. */
  readonly plugins: Handle[]
  readonly log: Logger

  /**
   * Loads a child. Resolves once its `apply` has finished, or at once in state `waiting` if an injected service is
   * absent. If `apply` throws, all it did is undone, this rejects and no handle is left.
   */
  load<Input, Config>(plugin: Plugin<Input, Config>, ...rest: LoadArguments<Input, Config>): Promise<Handle<Input>>

  /** Runs `setup`, and keeps the undo that it returns for unload. What comes back runs that undo early, once. */
  effect(setup: () => Promise<Undo | void>): Promise<Undo>
  effect(setup: () => Undo | void): Undo

  /**
   * An effect for what others can see, such as an entry in a service's registry. During a reload, `show` waits until
   * this instance takes its predecessor's place. Its undo runs the moment this instance is replaced or begins to unload.
   */
  expose(show: () => () => void): Undo

  /** Offers a service to the whole host, or throws `SERVICE_TAKEN`. */
  provide<T>(service: Service<T>, value: NoInfer<T> | PerConsumer<NoInfer<T>>): void
  /** The service, or `SERVICE_MISSING`. List it in `inject` to wait for it, and to be undone before it goes. */
  get<T>(service: Service<T>): T
  /** Whether `get` would succeed now. */
  has(service: Service<unknown>): boolean
  /** Builds an `@injectable()` class from this plugin's own container. Its `dispose()`, if any, runs at unload. */
  resolve<T>(type: Constructor<T>): T

  /** Listens to an event of this host. A listener that throws is logged and disturbs nobody. */
  on<Name extends keyof Events>(event: Name, listener: (payload: Events[Name]) => unknown): Undo
  emit<Name extends keyof Events>(event: Name, payload: Events[Name]): void

  /** Gives up: the plugin is undone, and stays `failed` until it is reloaded. */
  fail(error: unknown): void
}
