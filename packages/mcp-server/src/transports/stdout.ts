import { Writable } from 'node:stream'

/** A hold on the process's standard output. */
export interface ReservedStdout {
  /** What is written here reaches the real standard output. */
  readonly output: Writable
  /** Lets go. `process.stdout` is itself again once every holder has. */
  release(): void
}

// A process has one stdout, so this state is the process's and not a host's.
const holders = new Set<Writable>()
let realWrite: typeof process.stdout.write

/**
 * Sends whatever is written to `process.stdout`, `console.log` included, to stderr. `mcpServer` does this as it loads
 * on stdio. Call it yourself if code that may print runs before then.
 */
export function reserveStdout(): ReservedStdout {
  const { stdout } = process
  if (holders.size === 0) {
    realWrite = stdout.write
    stdout.write = divert
  }
  const output = new Writable({
    write: (chunk, _encoding, done) => void realWrite.call(stdout, chunk, undefined, done),
  })
  holders.add(output)
  return {
    output,
    release() {
      if (holders.delete(output) && holders.size === 0) stdout.write = realWrite
    },
  }
}

// Never false: the writer would wait for a `drain` of stdout, which is not the stream that is full.
function divert(...args: unknown[]): true {
  Reflect.apply(process.stderr.write, process.stderr, args)
  return true
}
