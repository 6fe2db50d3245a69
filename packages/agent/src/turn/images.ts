import { messageOf } from '@plugboard/core'
import type { Entry } from '../store/store.ts'

const NOTICE = { type: 'text', text: '[Left out: an image, which the model refused.]' } as const

/** Whether a request failed over an image in `history`, as it does when the model has no vision. */
export function refusedImages(failure: unknown, history: readonly Entry[]): boolean {
  const results = history.flatMap((entry) => (entry.type === 'step' ? entry.results : []))
  const sent = results.some(({ parts }) => parts.some(({ type }) => type === 'image'))
  return sent && /image|vision|multi-?modal/i.test(messageOf(Object(failure).cause))
}

/** `history` with a notice in place of each image. */
export function withoutImages(history: readonly Entry[]): Entry[] {
  return history.map((entry) => {
    if (entry.type !== 'step') return entry
    const results = entry.results.map((result) => ({
      ...result,
      parts: result.parts.map((part) => (part.type === 'image' ? NOTICE : part)),
    }))
    return { ...entry, results }
  })
}
