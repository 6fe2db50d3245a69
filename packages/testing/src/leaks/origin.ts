import { type CallSiteObject, getCallSites } from 'node:util'

const DEPTH = 30

const isNode = (file: string): boolean => file.startsWith('node:')
const isUsers = (file: string): boolean => !isNode(file) && !file.includes('node_modules')

/** The stack at the moment that something was made. */
export class Origin {
  /** Node's own calls that led to it, innermost first, back to the first caller that is not Node. */
  readonly #nodeCalls: CallSiteObject[]
  // An error's stack has the test runner's source maps applied, which call sites have not.
  readonly #trace: { stack?: string } = {}

  /** `observer` is the function that calls this constructor, and is left out. */
  constructor(observer: (...args: never[]) => unknown) {
    const calls = getCallSites(DEPTH).slice(2)
    const outside = calls.findIndex(({ scriptName }) => !isNode(scriptName))
    this.#nodeCalls = outside < 0 ? calls : calls.slice(0, outside)

    const limit = Error.stackTraceLimit
    Error.stackTraceLimit = DEPTH
    Error.captureStackTrace(this.#trace, observer)
    Error.stackTraceLimit = limit
  }

  /**
   * Whether code outside Node asked for it, through nothing but the modules of Node that `api` matches. If any other
   * module had a part, Node made it for that module's sake, as the HTTP server makes a timer.
   */
  wasRequestedThrough(api: RegExp): boolean {
    return this.#nodeCalls.every(({ scriptName }) => api.test(scriptName))
  }

  /** Whether Node's function of this name made it. */
  wasMadeBy(name: string): boolean {
    return this.#nodeCalls.some(({ functionName }) => functionName === name)
  }

  /** Whether any caller is the user's own code, and not a library or Node. */
  get involvesUser(): boolean {
    return this.#places.some(isUsers)
  }

  /** The innermost caller in the user's own code, or else in a library. */
  get place(): string | undefined {
    return this.#places.find(isUsers) ?? this.#places.find((place) => !isNode(place))
  }

  /** File, line and column of each caller, innermost first. */
  get #places(): string[] {
    const frames = this.#trace.stack?.matchAll(/^\s+at (?:async )?(?:.*? \()?(.+:\d+:\d+)\)?$/gm)
    return Array.from(frames ?? [], ([, place = '']) => place)
  }
}
