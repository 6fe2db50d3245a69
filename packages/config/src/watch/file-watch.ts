import { existsSync, type FSWatcher, realpathSync, watch } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'

/**
 * Watches files through their folders, one watcher each: that sees a save by rename, and a file that does not exist
 * yet. It is in force as soon as `add` returns, so a file that is added before it is read can miss no edit.
 */
export class FileWatch extends Set<string> {
  readonly onChange: (file?: string) => void
  readonly onError: (error: unknown) => void
  readonly #folders = new Map<string, { watcher: FSWatcher; names: Map<string, string> }>()
  #closed = false

  constructor(onChange: (file?: string) => void, onError: (error: unknown) => void) {
    super()
    this.onChange = onChange
    this.onError = onError
  }

  override add(file: string): this {
    if (this.#closed || file.includes(`${sep}node_modules${sep}`)) return this
    try {
      this.#watch(file, file)
      if (existsSync(file)) this.#watch(realpathSync(file), file)
    } catch (thrown) {
      this.onError(thrown)
    }
    return super.add(file)
  }

  close(): void {
    this.#closed = true
    for (const { watcher } of this.#folders.values()) watcher.close()
    this.#folders.clear()
  }

  /** Watches `path`, or the place where the first folder on the way to it is missing, on behalf of `file`. */
  #watch(path: string, file: string): void {
    let folder = dirname(path)
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder)
    const [name = ''] = relative(folder, path).split(sep)
    const known = this.#folders.get(folder)
    if (known) return void known.names.set(name, file)

    const names = new Map([[name, file]])
    const watcher = watch(folder, (_, changed) => {
      // An event under the folder's own name means that the folder has been moved or removed.
      if (changed === null || names.has(changed) || join(dirname(folder), changed) === folder)
        this.onChange(names.get(changed ?? ''))
    })
    this.#folders.set(folder, { watcher: watcher.on('error', this.onError), names })
  }
}
