/** Puts `text` in the place of the code from `start` to `end`. */
export type Edit = readonly [start: number, end: number, text: string]

/** Makes the edits in one pass. One that lies inside another is dropped, and insertions at one place keep their order. */
export function applyEdits(code: string, edits: readonly Edit[]): string {
  let edited = ''
  let done = 0
  for (const [start, end, text] of edits.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])) {
    if (start < done) continue
    edited += code.slice(done, start) + text
    done = end
  }
  return edited + code.slice(done)
}
