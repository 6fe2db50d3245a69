import { clearLine, cursorTo } from 'node:readline'
import { beforeExit } from '../exit.ts'
import { clip, screenWidth } from './layout.ts'
import { type Footer, isShowing, keepBelow, oneLine } from './output.ts'

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'

/** Shows a spinner and the latest `describe()` until `work` settles, if stderr is a terminal. */
export async function withProgress<Result>(describe: () => string, work: Promise<Result>): Promise<Result> {
  const stream = process.stderr
  if (!stream.isTTY || process.env.TERM === 'dumb') return work
  let ticks = 0
  const footer: Footer = {
    hide: () => cursorTo(stream, 0) && clearLine(stream, 0),
    // Quick work ends before the first tick, and shows nothing.
    show: () =>
      ticks > 0 &&
      stream.write(clip(`${FRAMES[ticks % FRAMES.length]} ${oneLine(describe())}`, screenWidth(stream) - 1)),
  }
  const release = keepBelow(footer)
  using _timer = setInterval(() => {
    ticks++
    if (!isShowing(footer)) return
    footer.hide()
    footer.show()
  }, 100)
  beforeExit(release)
  return await work.finally(release)
}
