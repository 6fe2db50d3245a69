import { existsSync, type FSWatcher, realpathSync, watch } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'

/**
 * Watches files through their folders, one watcher each: that sees a save by rename, and a file that does not exist
 * yet. It is in force as soon as `add` returns, so a file that is added before it is read can miss no edit.
 */
export class FileWatch extends Set<string> {
  readonly #folders = new Map<string, { watcher: FSWatcher; names: Set<string> }>()
  #closed = false

  constructor(
    readonly onChange: () => void,
    readonly onError: (error: unknown) => void,
  ) {
    super()
  }

  override add(file: string): this {
    if (this.#closed || file.includes(`${sep}node_modules${sep}`)) return this
    try {
      this.#watch(file)
      if (existsSync(file)) this.#watch(realpathSync(file))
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

  #watch(file: string): void {
    let folder = dirname(file)
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder)
    const [name = ''] = relative(folder, file).split(sep)
    const known = this.#folders.get(folder)
    if (known) return void known.names.add(name)

    const names = new Set([name])
    const watcher = watch(folder, (_, changed) => {
      // An event under the folder's own name means that the folder has been moved or removed.
      if (changed === null || names.has(changed) || join(dirname(folder), changed) === folder) this.onChange()
    })
    this.#folders.set(folder, { watcher: watcher.on('error', this.onError), names })
  }
}
