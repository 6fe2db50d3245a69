import { link, readFile, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { messageOf, PlugboardError } from '@plugboard/core'
import { userFolder, writePrivateFile } from '@plugboard/mcp-client/storage'
import { parseTurn } from './format.js'
import { checkedId } from './ids.js'
import type { StoredTurn, ThreadStore } from './store.js'

const READS_AT_ONCE = 32

/**
 * The default store: a folder for each thread and a file for each turn, readable by their owner only.
 * No file is ever changed, so there is no lock to go stale and nothing for a kill to tear.
 */
export function fileStore(folder: string = join(userFolder('state'), 'threads')): ThreadStore {
  const root = resolve(folder)
  const fileOf = (id: string, index: number): string =>
    join(root, checkedId(id), `${String(index).padStart(6, '0')}.json`)

  return {
    async read(id, from = 0) {
      const turns: StoredTurn[] = []
      // A live thread asks at each turn and seldom finds anything, so begin with one file.
      for (let count = 1; ; count = READS_AT_ONCE) {
        const files = Array.from({ length: count }, (_, offset) => fileOf(id, from + turns.length + offset))
        const found = await Promise.all(files.map(readTurn))
        for (const turn of found) {
          if (turn) turns.push(turn)
          else return turns
        }
      }
    },

    async append(id, index, turn) {
      const file = fileOf(id, index)
      const draft = `${file}.${crypto.randomUUID()}.draft`
      await writePrivateFile(draft, JSON.stringify(turn))
      try {
        // Unlike a rename, a link never replaces what another writer has put there.
        await link(draft, file)
        return true
      } catch (cause) {
        if (codeOf(cause) === 'EEXIST') return false
        const message = `Could not write ${file}: ${messageOf(cause)}. Keep threads on a file system with hard links.`
        throw new PlugboardError('STORAGE_FAILED', message, { cause })
      } finally {
        await rm(draft, { force: true })
      }
    },
  }
}

async function readTurn(file: string): Promise<StoredTurn | undefined> {
  try {
    return parseTurn(new TextDecoder().decode(await readFile(file)))
  } catch (cause) {
    if (codeOf(cause) === 'ENOENT') return undefined
    const message = `Could not read the turn in ${file}: ${messageOf(cause)}. Restore that file, or start a new thread.`
    throw new PlugboardError('THREAD_UNREADABLE', message, { cause })
  }
}

function codeOf(thrown: unknown): string | undefined {
  return (thrown as NodeJS.ErrnoException).code
}
