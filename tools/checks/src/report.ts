/** Prints a check's outcome, and fails the process if it found problems or had nothing to look at. */
export function report(check: string, looked: number, problems: readonly string[]): void {
  for (const problem of problems) console.error(problem)
  console.log(`${check}: ${looked} checked, ${problems.length} problems`)
  if (problems.length > 0 || looked === 0) process.exitCode = 1
}
