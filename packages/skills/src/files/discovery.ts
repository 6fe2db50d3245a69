import { type Dirent, existsSync, readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { messageOf } from '@plugboard/core'
import type { Settings } from '../config.ts'
import { MAX_DEPTH, MAX_PLAIN_FOLDERS } from '../limits.ts'
import type { Offer, SkillProblem } from '../types.ts'
import { readCodexMetadata } from './codex-metadata.ts'
import { isAbsence, isDeadLink, realPathOf } from './disk.ts'
import { readBody, readFrontMatter } from './skill-file.ts'

const PLACES = ['.agents', '.claude', '.codex']
const DEAD_LINK = 'it is a link to nothing'

/** Finds the skills in the project and the home folder, in order of precedence. */
export function discover({ project, home }: Settings): { offers: Offer[]; problems: SkillProblem[] } {
  const search = new Search()
  if (project !== false) for (const folder of upToRepository(resolve(project))) search.under(folder, 'project')
  if (home !== false) search.under(home, 'user')
  return search
}

/** `start` and the folders above it, to the root of its Git repository. A home folder that is kept in Git is no project. */
function upToRepository(start: string): string[] {
  const folders: string[] = []
  for (let folder = start; folder !== homedir() && !folders.includes(folder); folder = dirname(folder)) {
    folders.push(folder)
    if (existsSync(join(folder, '.git'))) return folders
  }
  return [start]
}

class Search {
  readonly offers: Offer[] = []
  readonly problems: SkillProblem[] = []
  /** Real paths. People link one agent's skills into another's folder, and a link can also form a loop. */
  readonly #seen = new Set<string>()
  #foldersLeft = 0

  under(base: string, loadedFrom: Offer['loadedFrom']): void {
    for (const place of PLACES) {
      const root = resolve(base, place, 'skills')
      this.#foldersLeft = MAX_PLAIN_FOLDERS
      // Level by level, so that a large tree in one folder cannot use up the limit before its neighbours are read.
      let level = [{ path: root, real: realPathOf(root) }]
      for (let depth = 0; depth <= MAX_DEPTH; depth++) {
        level = level.flatMap(({ path, real }) => {
          if (this.#seen.has(real)) return []
          this.#seen.add(real)
          if ((depth > 0 && this.#load(path, loadedFrom)) || depth === MAX_DEPTH) return []
          return this.#foldersIn(path).map((entry) => {
            const inner = join(real, entry.name)
            return { path: join(path, entry.name), real: entry.isDirectory() ? inner : realPathOf(inner) }
          })
        })
      }
      if (this.#foldersLeft < 0) {
        const message = `The search of ${root} stopped after ${MAX_PLAIN_FOLDERS} folders with no SKILL.md. Move them out.`
        this.problems.push({ severity: 'error', source: root, message })
      }
    }
  }

  #foldersIn(folder: string): Dirent[] {
    if (this.#foldersLeft-- <= 0) return []
    try {
      const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))
      const meant = entries.find(({ name }) => name.toLowerCase() === 'skill.md')
      if (meant) this.#refuse(join(folder, meant.name), misplaced(folder, meant))
      return entries.filter((entry) => !entry.isFile() && !/^\.|^node_modules$/.test(entry.name))
    } catch (thrown) {
      if (!isAbsence(thrown)) this.#refuse(folder, messageOf(thrown))
      else if (isDeadLink(folder)) this.#refuse(folder, DEAD_LINK)
      return []
    }
  }

  /** Whether `folder` is a skill, sound or not. */
  #load(folder: string, loadedFrom: Offer['loadedFrom']): boolean {
    const source = join(folder, 'SKILL.md')
    const warn = (flaw: string): void =>
      void this.problems.push({ severity: 'warning', source, message: `The skill at ${source} loads, but ${flaw}.` })
    try {
      const front = readFrontMatter(source, warn)
      const codex = readCodexMetadata(folder, warn)
      const promptVisible = front.promptVisible && codex.promptVisible
      this.offers.push({ ...front, ...codex, promptVisible, loadedFrom, source, folder, body: () => readBody(source) })
    } catch (thrown) {
      if (isAbsence(thrown)) return false
      this.#refuse(source, messageOf(thrown))
    }
    return true
  }

  #refuse(source: string, cause: string): void {
    const message = `The skill at ${source} is left out, because ${cause}. Mend or remove it.`
    this.problems.push({ severity: 'error', source, message })
  }
}

function misplaced(folder: string, file: Dirent): string {
  if (file.name !== 'SKILL.md') return 'its file must be named SKILL.md, in capitals'
  return file.isSymbolicLink() ? DEAD_LINK : `it needs a folder of its own inside ${basename(folder)}`
}
