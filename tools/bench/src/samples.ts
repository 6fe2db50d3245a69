/** What one contender scored in each round of one row. */
export type Samples = (number | Error)[]

/** The middle value, or nothing if any round failed. */
export function median(samples: Samples = []): number | undefined {
  if (samples.some((sample) => sample instanceof Error)) return undefined
  return (samples as number[]).toSorted((a, b) => a - b)[Math.floor(samples.length / 2)]
}

export function figure(value: number): string {
  return value.toLocaleString('en', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 })
}

/** The median, and half the range as a share of it. */
export function cell(samples: Samples | undefined): string {
  const middle = median(samples)
  if (!samples) return ''
  if (middle === undefined) return 'fails'
  const range = Math.max(...(samples as number[])) - Math.min(...(samples as number[]))
  return `${figure(middle)} ±${Math.round((50 * range) / middle)}%`
}

/** Prints one line of a Markdown table, and after a heading its rule. */
export function printRow(cells: string[], { heading }: { heading?: boolean } = {}): void {
  if (heading) console.log()
  console.log(`| ${cells.join(' | ')} |`)
  if (heading) console.log(`|${'---|'.repeat(cells.length)}`)
}

/** Says why a contender failed. A failure of Plugboard's own fails the run. */
export function explainFailure(who: string, samples: Samples): void {
  const failure = samples.find((sample) => sample instanceof Error)
  if (!failure) return
  console.error(`  ${who} failed: ${failure.message}`)
  if (who === 'plugboard') process.exitCode = 1
}
