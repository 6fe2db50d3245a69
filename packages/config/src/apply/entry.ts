import { isDeepStrictEqual } from 'node:util'
import type { Context, Handle, PlugboardError, Plugin } from '@plugboard/core'
import type { EntryId } from '../config.js'
import { type EntryReport, failureOf } from './report.js'

/** A plugin and its config. */
export interface Recipe {
  readonly plugin: Plugin
  readonly config: unknown
}

/** What a config wants under one id. */
export type Wish =
  | ({ readonly to: 'run' } & Recipe)
  /** The entry is broken, so whatever runs there goes on. */
  | { readonly to: 'keep'; readonly error: PlugboardError }
  | { readonly to: 'disable' | 'remove' }

/** One id of an applied config. Its changes take turns, and hold up no other id. */
export class Entry {
  #running: { handle: Handle; recipe: Recipe } | undefined
  #starting: { recipe: Recipe; cancel: AbortController } | undefined
  #turn: Promise<unknown> = Promise.resolve()

  constructor(
    readonly ctx: Context,
    readonly id: string,
    public kind: EntryId['kind'],
  ) {}

  /** With `revive`, an unchanged entry that somebody has unloaded is loaded again. */
  become(wish: Wish, revive: boolean): Promise<EntryReport> {
    const { kind, id } = this
    // A server that hangs at start must not hold up the edit that fixes it.
    const starting = this.#starting
    if (starting && wish.to !== 'keep' && !(wish.to === 'run' && isSame(starting.recipe, wish))) starting.cancel.abort()

    const report = this.#turn
      .then(() => this.#change(wish, revive))
      .then(
        (outcome): EntryReport => ({ kind, id, outcome, handle: this.#handle() }),
        (thrown): EntryReport => ({
          kind,
          id,
          outcome: 'failed',
          error: failureOf(id, thrown),
          handle: this.#handle(),
        }),
      )
    this.#turn = report
    return report
  }

  async #change(wish: Wish, revive: boolean): Promise<Exclude<EntryReport['outcome'], 'failed'>> {
    if (wish.to === 'keep') throw wish.error
    const handle = this.#handle()
    if (wish.to !== 'run') {
      this.#running = undefined
      await handle?.unload()
      return wish.to === 'disable' && !handle ? 'disabled' : 'unloaded'
    }
    const same = this.#running !== undefined && isSame(this.#running.recipe, wish)
    if (same && (handle ? handle.state !== 'failed' : !revive)) return 'unchanged'
    if (handle) {
      await handle.replace(wish.plugin, copyOf(wish.config))
      this.#running = { handle, recipe: wish }
      return 'reloaded'
    }
    const cancel = new AbortController()
    this.#starting = { recipe: wish, cancel }
    try {
      const loaded = await this.ctx.load(wish.plugin, copyOf(wish.config), { id: this.id, signal: cancel.signal })
      this.#running = { handle: loaded, recipe: wish }
      return 'loaded'
    } finally {
      this.#starting = undefined
    }
  }

  /** Ours, or the one that `loadAgain` has put in its place. */
  #handle(): Handle | undefined {
    const ours = this.#running?.handle
    if (!ours || isLoaded(ours)) return ours
    return this.ctx.plugins.find((other) => other.id === ours.id && other.name === ours.name && isLoaded(other))
  }
}

function isLoaded({ state }: Handle): boolean {
  return state !== 'unloading' && state !== 'unloaded'
}

function isSame(a: Recipe, b: Recipe): boolean {
  return a.plugin === b.plugin && isDeepStrictEqual(a.config, b.config)
}

/** Hosts may share one config, so a plugin gets its own copy of the JSON in it, to change if it likes. */
function copyOf(config: unknown): unknown {
  if (Array.isArray(config)) return config.map(copyOf)
  if (config?.constructor !== Object) return config
  return Object.fromEntries(Object.entries(config).map(([key, value]) => [key, copyOf(value)]))
}
