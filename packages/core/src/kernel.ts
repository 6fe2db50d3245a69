import type { NamingStrategy } from '@plugboard/naming'
import { EventBus, type Events } from './events.ts'
import type { Logger } from './log.ts'
import { ServiceRegistry } from './services/registry.ts'
import { Dispatcher } from './tools/dispatcher.ts'
import { ToolRegistry } from './tools/registry.ts'

/** What the plugins of one host share, and the means to change several things in what looks like one step. */
export class Kernel {
  readonly log: Logger
  readonly events: EventBus = new EventBus()
  readonly services: ServiceRegistry = new ServiceRegistry()
  readonly calls: Dispatcher = new Dispatcher()
  readonly tools: ToolRegistry
  /** The loads, restarts and reloads under way. */
  readonly work: Set<Promise<void>> = new Set()

  readonly #afterwards: (() => void)[] = []
  #depth = 0
  #notifying = false

  constructor(naming: NamingStrategy, log: Logger) {
    this.log = log
    this.tools = new ToolRegistry(naming, log, (change) => this.announce('tools/changed', change))
  }

  /** Makes a change of many parts. The catalog is published once, at the end, and only then does anyone hear of it. */
  atomically(change: () => void): void {
    this.#depth++
    try {
      change()
    } finally {
      if (this.#depth === 1) this.tools.publishWhatItCan()
      this.#depth--
      this.#notify()
    }
  }

  /** Runs users' code, which may do anything, only once the change under way is whole. Keeps the order of calls. */
  afterwards(notify: () => void): void {
    this.#afterwards.push(notify)
    this.#notify()
  }

  announce<Name extends keyof Events>(event: Name, payload: Events[Name]): void {
    this.afterwards(() => this.events.emit(event, payload))
  }

  /** Counts `work` as under way. What comes back settles with it and never rejects. */
  track(work: Promise<unknown>): Promise<void> {
    const forget = (): void => void this.work.delete(tracked)
    const tracked = work.then(forget, forget)
    this.work.add(tracked)
    return tracked
  }

  #notify(): void {
    if (this.#depth > 0 || this.#notifying) return
    this.#notifying = true
    try {
      for (const notify of this.#afterwards) notify()
    } finally {
      this.#afterwards.length = 0
      this.#notifying = false
    }
  }
}
