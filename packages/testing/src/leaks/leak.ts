/** Something that outlived the plugin that made it. */
export interface Leak {
  /** A `handle` is a listening server, a socket, a file watcher or a worker. */
  readonly kind: 'tool' | 'plugin' | 'listener' | 'timer' | 'process' | 'handle'
  /** Which one, such as `listener for "SIGINT" on process`. */
  readonly what: string
  /** The file and line that made it, where that is known. */
  readonly where?: string
}

/** Something that the plugin made, and that is a leak if it is still there after the unload. */
export interface Suspect {
  readonly kind: Leak['kind']
  readonly origin: Origin
  /** What it is, or `undefined` once it has gone. */
  remains(): string | undefined
  /** Stops it from keeping the test runner alive. */
  defuse?(): void
}

const BOOKKEEPING = /^node:(_http_|internal\/deps\/undici|internal\/worker)/

/** The stack at the moment that something was made. */
export class Origin {
  readonly #trace: { stack?: string } = {}

  /** Leaves out `spy` and all that it called. */
  constructor(spy: (...args: never[]) => unknown) {
    const limit = Error.stackTraceLimit
    Error.stackTraceLimit = 30
    Error.captureStackTrace(this.#trace, spy)
    Error.stackTraceLimit = limit
  }

  /** File, line and column of each caller, innermost first. */
  get frames(): string[] {
    return Array.from(this.#trace.stack?.matchAll(/^\s+at (?:.*? \()?(.+:\d+:\d+)\)?$/gm) ?? [], ([, at = '']) => at)
  }

  /** Whether Node made it for its own ends: for a pooled connection, or for a server or worker that is judged itself. */
  get isNodesOwn(): boolean {
    const caller = this.frames.find((frame) => BOOKKEEPING.test(frame) || !frame.startsWith('node:'))
    return BOOKKEEPING.test(caller ?? '')
  }

  /** The innermost caller in the user's own code, or else in a library. */
  get place(): string | undefined {
    const outsideNode = this.frames.filter((frame) => !frame.startsWith('node:'))
    return outsideNode.find((frame) => !frame.includes('node_modules')) ?? outsideNode[0]
  }
}
