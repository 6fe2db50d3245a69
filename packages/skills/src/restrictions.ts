import { defineService, type Service } from '@plugboard/core'
import type { Restriction } from './config.ts'

/** What has been turned off on one host, from outside the `skills` plugin's own config. */
export class Restrictions {
  readonly #all = new Set<Required<Restriction>>()
  readonly #watchers = new Set<(names: readonly string[]) => void>()

  get installServers(): boolean {
    return this.#all.values().every(({ installServers }) => installServers)
  }

  disables(name: string): boolean {
    return this.#all.values().some(({ disabled }) => disabled.includes(name))
  }

  /** Returns how to lift it. */
  add(restriction: Required<Restriction>): () => void {
    const announce = (): void => {
      for (const watcher of this.#watchers) watcher(restriction.disabled)
    }
    this.#all.add(restriction)
    announce()
    return () => {
      this.#all.delete(restriction)
      announce()
    }
  }

  /** `watcher` hears the names of skills that may have been turned off or on. Returns how to stop. */
  watch(watcher: (names: readonly string[]) => void): () => void {
    this.#watchers.add(watcher)
    return () => void this.#watchers.delete(watcher)
  }
}

/** It has a default, so that a config's settings wait for nothing on a host that has no skills. */
export const restrictions: Service<Restrictions> = defineService('SkillRestrictions', {
  default: () => new Restrictions(),
})
