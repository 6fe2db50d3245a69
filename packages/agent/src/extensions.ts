import {
  defineService,
  messageOf,
  PlugboardError,
  perConsumer,
  type Service,
  type ToolInfo,
  type Undo,
} from '@plugboard/core'
import type { ThreadContext, ThreadInfo } from './thread-info.ts'

/** A user's turn, before the model has seen it. */
export interface UserTurn {
  readonly thread: ThreadInfo
  /** The user's own text: never a tool's, a model's or another extension's. */
  readonly text: string
  readonly signal: AbortSignal
  /** Pass it as the `context` of a question or a call that this turn raises. */
  readonly context: ThreadContext
}

/** How a plugin takes part in every thread of its host. A hook that throws fails the turn. */
export interface ThreadExtension {
  /** Text for the end of the system prompt. Asked at each step. */
  instructions?(thread: ThreadInfo): string | undefined | Promise<string | undefined>
  /** Blocks of text that follow the user's own. Asked once a turn, before the first binding is taken. */
  blocks?(turn: UserTurn): readonly string[] | undefined | Promise<readonly string[] | undefined>
  /** Whether the thread may neither see nor call a tool. Asked at each step. */
  hides?(tool: ToolInfo, thread: ThreadInfo): boolean
}

/** Where extensions are registered. One leaves with the plugin that added it. */
export interface ThreadExtensions {
  add(extension: ThreadExtension): Undo
}

/** One host's extensions, each with the id of its plugin, and the means to consult them all. */
export class ExtensionSet {
  readonly #members = new Set<{ owner: string; extension: ThreadExtension }>()

  add(owner: string, extension: ThreadExtension): () => void {
    const member = { owner, extension }
    this.#members.add(member)
    return () => this.#members.delete(member)
  }

  /** What `hook` gives for each extension, one at a time. The order is that of plugin ids, whatever the load order. */
  async collect<T>(hook: (extension: ThreadExtension) => T | undefined | Promise<T | undefined>): Promise<T[]> {
    const answers: T[] = []
    for (const { owner, extension } of [...this.#members].sort((a, b) => a.owner.localeCompare(b.owner, 'en'))) {
      try {
        const answer = await hook(extension)
        if (answer) answers.push(answer)
      } catch (cause) {
        if (cause instanceof PlugboardError) throw cause
        const message = `A thread extension of "${owner}" failed: ${messageOf(cause)}. Fix or unload that plugin.`
        throw new PlugboardError('PLUGIN_FAILED', message, { cause })
      }
    }
    return answers
  }
}

export const extensionSet: Service<ExtensionSet> = defineService('ExtensionSet', { default: () => new ExtensionSet() })

/** The token of the `ThreadExtensions` service. It has a default, so it works with no agent loaded. */
export const ThreadExtensions: Service<ThreadExtensions> = defineService<ThreadExtensions>('ThreadExtensions', {
  default: (host) =>
    perConsumer((consumer) => ({
      add: (extension) => consumer.expose(() => host.get(extensionSet).add(consumer.id, extension)),
    })),
})
