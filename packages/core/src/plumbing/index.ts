// What several packages need and no host has a part in. It is bundled like a library, not published.

export { unlessAborted, watchAbort } from './abort.js'
export { isolate, isThenable, requireFunction } from './callbacks.js'
export { type Fields, isFields, parseJson, snapshot } from './json.js'
export { draftOf } from './json-schema.js'
export { Queue } from './queue.js'
export { describeIssues, isStandardSchema } from './standard-schema.js'
export { readUpTo } from './streams.js'
export { MAX_TIMER_MS, settlesWithin } from './time.js'
