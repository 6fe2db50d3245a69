import { Ask, type Context, messageOf, type PlugboardError } from '@plugboard/core'
import { applierOf } from '../apply/apply-config.js'
import { type ApplyOptions, type ApplyReport, failureOf } from '../apply/report.js'
import type { Config, ConfigSource, ReadOptions } from '../config.js'
import { newMemory } from '../read/outside.js'
import { readRemembering } from '../read/read-config.js'
import { pathsOf } from '../read/source.js'
import { FileWatch } from './file-watch.js'

/** How long the files must have been still: an editor's save is several events. */
const QUIET_MS = 50

/** The options of `watchConfig`. `ask` is by default the host's `Ask` service. */
export interface WatchOptions extends Omit<ReadOptions, 'signal'>, ApplyOptions {
  /** Hears what each edit did. By default failures and warnings are logged. */
  onApplied?: (report: ApplyReport) => void
  /** Hears of an edit that was not applied, as it is malformed or untrusted. By default it is logged. */
  onError?: (error: PlugboardError) => void
}

/** A config that is being watched. The watching ends with its context too. */
export interface ConfigWatcher extends Disposable {
  /** What the first apply did. */
  readonly report: ApplyReport
  /** Stops watching. What is loaded stays loaded. */
  close(): void
}

/**
 * Reads and applies a config, and again after each edit to its files, to a plugin's file or to a local file that one
 * imports. It rejects if the first reading does. After that, a broken edit leaves the last good state serving.
 */
export async function watchConfig(
  ctx: Context,
  source: ConfigSource,
  options: WatchOptions = {},
): Promise<ConfigWatcher> {
  const watcher = new Watcher(ctx, source, options)
  const close = (): void => void undo()
  const undo = ctx.expose(() => () => watcher.close())
  try {
    return { report: await watcher.start(), close, [Symbol.dispose]: close }
  } catch (thrown) {
    close()
    throw thrown
  }
}

class Watcher {
  readonly #memory = newMemory()
  /** The watches of the rounds under way, and of the latest that has finished. */
  readonly #watches = new Set<FileWatch>()
  #timer: NodeJS.Timeout | undefined
  /** Readings take turns, and a newer edit withdraws the question of the one before. */
  #reading: Promise<unknown> = Promise.resolve()
  #question: AbortController | undefined
  #last: Config | undefined
  #closed = false

  constructor(
    readonly ctx: Context,
    readonly source: ConfigSource,
    readonly options: WatchOptions,
  ) {}

  async start(): Promise<ApplyReport> {
    const files = this.#watch()
    const reading = this.#read(files, this.ctx.signal)
    this.#reading = reading.catch(() => {})
    return this.#apply(await reading, files)
  }

  close(): void {
    this.#closed = true
    clearTimeout(this.#timer)
    this.#question?.abort()
    for (const watch of this.#watches) watch.close()
    this.#watches.clear()
  }

  /** Each round watches afresh, which also picks up a folder that has been replaced. */
  #watch(): FileWatch {
    const changed = (): void => {
      clearTimeout(this.#timer)
      this.#timer = setTimeout(() => this.#round().catch((thrown) => this.ctx.log.error(messageOf(thrown))), QUIET_MS)
    }
    const files = new FileWatch(changed, (error) => this.ctx.log.warn(`Edits may go unseen: ${messageOf(error)}`))
    for (const path of pathsOf(this.source)) files.add(path)
    this.#watches.add(files)
    return files
  }

  async #round(): Promise<void> {
    const { log } = this.ctx
    const { onError = (error) => log.error(error.message), onApplied = (report) => logReport(this.ctx, report) } =
      this.options
    this.#question?.abort()
    const question = new AbortController()
    this.#question = question
    const files = this.#watch()
    const reading = this.#reading.then(() => this.#read(files, question.signal))
    this.#reading = reading.catch(() => {})

    let config = this.#last
    try {
      config = await reading
    } catch (thrown) {
      if (question.signal.aborted) return
      onError(failureOf('config', thrown))
    }
    if (!config || this.#closed) return
    // With a broken config file, the last good one still has plugins whose code may have been edited.
    const broken = config === this.#last
    const report = await this.#apply(config, files)
    if (!this.#closed && !(broken && report.entries.every(isQuiet))) onApplied(report)
  }

  async #read(files: FileWatch, signal: AbortSignal): Promise<Config> {
    signal.throwIfAborted()
    const { env, ask = this.ctx.get(Ask) } = this.options
    return readRemembering(this.source, { env, ask, signal }, { ...this.#memory, files })
  }

  async #apply(config: Config, files: FileWatch): Promise<ApplyReport> {
    this.#last = config
    const report = await applierOf(this.ctx, config).apply(config, this.options, { files })
    for (const older of this.#watches.has(files) ? this.#watches : []) {
      if (older === files) break
      older.close()
      this.#watches.delete(older)
    }
    return report
  }
}

function isQuiet({ outcome }: ApplyReport['entries'][number]): boolean {
  return outcome === 'unchanged' || outcome === 'disabled'
}

function logReport({ log }: Context, { entries, warnings }: ApplyReport): void {
  for (const { error } of entries) if (error) log.error(error.message)
  for (const warning of warnings) log.warn(warning)
}
