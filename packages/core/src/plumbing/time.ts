/** The longest delay that Node's timers take. */
export const MAX_TIMER_MS: number = 2 ** 31 - 1

/** Whether `work` settles in time. */
export async function settlesWithin(ms: number, work: PromiseLike<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, ms, false)
  })
  const inTime = await Promise.race([Promise.allSettled([work]).then(() => true), late])
  clearTimeout(timer)
  return inTime
}
