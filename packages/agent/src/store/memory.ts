import type { StoredTurn, ThreadStore } from './store.ts'

/** A store that keeps threads for as long as it lives, and writes nothing to disk. */
export function memoryStore(): ThreadStore {
  const threads = new Map<string, StoredTurn[]>()
  return {
    read: async (id, from = 0) => threads.get(id)?.slice(from) ?? [],
    append: async (id, index, turn) => {
      const turns = threads.getOrInsert(id, [])
      if (index < turns.length) return false
      turns.push(turn)
      return true
    },
  }
}
