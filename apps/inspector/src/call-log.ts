import type { Tools } from '@plugboard/core'
import type { CallRecord } from './protocol.js'

const KEPT = 100

/**
 * Times the host's calls, and returns how to read the latest, newest first. Arguments, results and error messages can
 * all hold secrets, so none of them is kept.
 */
export function logCalls(tools: Tools, changed: () => void): () => CallRecord[] {
  const records: CallRecord[] = []
  let id = 0
  tools.use(async ({ name, server, tool }, next) => {
    const record: CallRecord = { id: ++id, name, server, tool, startedAt: Date.now() }
    if (records.push(record) > KEPT) records.shift()
    changed()
    const start = performance.now()
    const result = await next()
    record.end = { ms: performance.now() - start, isError: result.isError, code: result.error?.code }
    changed()
    return result
  })
  return () => records.toReversed()
}
