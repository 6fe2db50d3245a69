import type { NamedTool, RawTool } from './strategy.ts'

/** What a step does to a name. */
export type StepKind = 'joined' | 'cleaned' | 'namespace-tagged' | 'name-tagged' | 'cut' | 'tie-broken' | 'rewritten'

/** The hash behind a tag. */
export interface TagHash {
  readonly algorithm: string
  /** The text that was hashed, as UTF-8. It may hold NUL, so escape it to show it. */
  readonly input: string
  /** The whole digest, in hex. */
  readonly digest: string
}

/** One edit of a name, as a strategy reports it. */
export interface TraceStep {
  readonly kind: StepKind
  /** A sentence that says what was done and why. */
  readonly detail: string
  /** The name after this step. */
  readonly name: string
  /** Where text was put in or taken out, if not at the end. A `cleaned` step without it swaps character for character. */
  readonly at?: number
  readonly hash?: TagHash
}

/** Hears each step of each tool's name, in order. Call it as `trace?.(...)`, which costs nothing when nobody listens. */
export type Trace = (tool: RawTool, step: TraceStep) => void

/** Looks on while a catalog is named. */
export interface Watcher {
  readonly trace?: Trace
  /** Hears what the strategy gave each tool, before ties are broken. */
  readonly assigned?: (tool: NamedTool, index: number) => void
  /** Hears of each tool whose name is shared or reserved. */
  readonly tied?: (tool: RawTool) => void
  /** Hears every other name, or `pairClaim`, that a tool held or tried for on the way. */
  readonly claim?: (tool: RawTool, key: string) => void
}

/** A claim on a namespace and local name run together, kept apart from a claim on a name that reads the same. */
export function pairClaim(key: string): string {
  return `\0${key}`
}
