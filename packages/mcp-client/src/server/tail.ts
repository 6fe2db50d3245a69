import type { Secrets } from './secrets.ts'

const TAIL_BYTES = 8 * 1024

/** The end of a stream of any length, in bounded memory. */
export class Tail {
  readonly #secrets: Secrets
  #bytes: Buffer = Buffer.alloc(0)
  #cut = false

  constructor(secrets: Secrets) {
    this.#secrets = secrets
  }

  write(chunk: Buffer): void {
    const room = TAIL_BYTES + this.#secrets.longest
    this.#cut ||= this.#bytes.length + chunk.length > room
    this.#bytes = Buffer.concat([this.#bytes, chunk.subarray(-room)]).subarray(-room)
  }

  /** The text, without secrets. */
  read(): string {
    const text = this.#bytes.toString()
    return (this.#cut ? this.#secrets.scrubEnd(text) : this.#secrets.scrub(text)).slice(-TAIL_BYTES)
  }
}
