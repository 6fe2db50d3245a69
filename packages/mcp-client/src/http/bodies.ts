import type { IncomingHttpHeaders } from 'node:http'
import { StringDecoder } from 'node:string_decoder'
import { createParser, type ParserCallbacks } from 'eventsource-parser'
import { tooLarge } from '../fault.ts'

/** Room for an event's other fields, beside its data. */
const EVENT_OVERHEAD = 1_024

export function isEventStream(headers: IncomingHttpHeaders): boolean {
  return /^\s*text\/event-stream/i.test(String(headers['content-type']))
}

/** A reader of server-sent events, which throws at one of more than `limit` bytes. */
export function eventReader(limit: number, { onEvent, onRetry }: ParserCallbacks): (chunk: Buffer) => void {
  const decoder = new StringDecoder()
  const parser = createParser({
    maxBufferSize: limit + EVENT_OVERHEAD,
    onRetry,
    onError({ type }) {
      if (type === 'max-buffer-size-exceeded') throw tooLarge(limit)
    },
    onEvent(event) {
      // Counting bytes takes a pass over the text, and no character takes more than three.
      if (event.data.length * 3 > limit && Buffer.byteLength(event.data) > limit) throw tooLarge(limit)
      onEvent?.(event)
    },
  })
  return (chunk) => parser.feed(decoder.write(chunk))
}

/** A reader that collects a whole body in `chunks`, and throws past `limit` bytes. */
export function bodyReader(limit: number, chunks: Buffer[]): (chunk: Buffer) => void {
  let size = 0
  return (chunk) => {
    size += chunk.length
    if (size > limit) throw tooLarge(limit)
    chunks.push(chunk)
  }
}
