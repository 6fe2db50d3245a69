import type { PlugboardError } from '@plugboard/naming'
import type { StandardSchemaV1 } from '@standard-schema/spec'
import type { Context } from '../context.js'
import type { Service } from '../services/service.js'

/** A plugin. `Input` is the config that `load` takes, and `Config` is what its schema makes of that for `apply`. */
export interface Plugin<Input = unknown, Config = Input> {
  readonly name: string
  /** Services that it waits for. It is undone before one of them goes, and starts again when it returns. */
  readonly inject?: readonly Service<unknown>[]
  /** Any Standard Schema. */
  readonly config?: StandardSchemaV1<Input, Config>
  /** It cannot run twice (a port, a lock file), so a reload stops the old instance first. */
  readonly exclusive?: boolean | { decide(config: Config): boolean }['decide']
  apply(ctx: Context, config: Config): unknown
}

/** Gives a plugin its types. */
export function definePlugin<Input = unknown, Config = Input>(plugin: Plugin<Input, Config>): Plugin<Input, Config> {
  return plugin
}

/** The options of `load`. */
export interface LoadOptions {
  /** Unique among its siblings. By default the plugin's name, numbered if that is taken. */
  id?: string
  /** Gives up on the load. It has no effect once `load` has settled. */
  signal?: AbortSignal
}

/** The config may be left out where the plugin's schema allows that. */
export type LoadArguments<Input> = undefined extends Input
  ? [config?: NoInfer<Input>, options?: LoadOptions]
  : [config: NoInfer<Input>, options?: LoadOptions]

/** Where a plugin is in its life. */
export type PluginState = 'waiting' | 'loading' | 'active' | 'failed' | 'unloading' | 'unloaded'

/** A loaded plugin, through all its reloads and restarts. */
export interface Handle<Input = unknown> extends AsyncDisposable {
  readonly id: string
  readonly name: string
  readonly state: PluginState
  /** Why it is `failed`. */
  readonly error: PlugboardError | undefined
  /** The names of the services that it is `waiting` for. */
  readonly waitingFor: string[]
  readonly children: Handle[]
  /** Applies it again beside the running instance, then swaps. If that fails, this rejects and the old one serves on. */
  reload(config?: Input): Promise<void>
  /** A reload onto other code, such as a newer version of the plugin's module. */
  replace<Next, Config>(plugin: Plugin<Next, Config>, config?: NoInfer<Next>): Promise<void>
  /** Revokes its tools at once, and resolves when everything that it did is undone. It never rejects. */
  unload(): Promise<void>
  /** Loads the same plugin and config again, under the same id and parent, after an `unload`. */
  loadAgain(): Promise<Handle<Input>>
}
