import { homedir } from 'node:os'
import { dirname, isAbsolute, join } from 'node:path'
import { messageOf, PlugboardError } from '@plugboard/core'
import { nodeFs } from './builtins.js'

/** Each kind's folder on Linux, macOS and Windows. */
const FOLDERS = {
  cache: ['.cache', 'Caches', 'Cache'],
  config: ['.config', 'Preferences', 'Config'],
  state: ['.local/state', 'Application Support', 'Data'],
} as const

/** Plugboard's folder for this user, which need not exist yet. `XDG_CACHE_HOME` and its kin hold on every platform. */
export function userFolder(kind: 'cache' | 'config' | 'state'): string {
  const { env, platform } = process
  const base = env[`XDG_${kind.toUpperCase()}_HOME`]
  if (base && isAbsolute(base)) return join(base, 'plugboard')
  const [linux, macOS, windows] = FOLDERS[kind]
  if (platform === 'darwin') return join(homedir(), 'Library', macOS, 'plugboard')
  if (platform !== 'win32') return join(homedir(), linux, 'plugboard')
  const [variable, usual] = kind === 'config' ? ['APPDATA', 'Roaming'] : ['LOCALAPPDATA', 'Local']
  return join(env[variable] || join(homedir(), 'AppData', usual), 'plugboard', windows)
}

/** Replaces a file in one step, readable by its owner only, and makes its folder. Throws `STORAGE_FAILED`. */
export async function writePrivateFile(file: string, data: string | Uint8Array): Promise<void> {
  // The libraries for this (atomically, write-file-atomic) install signal handlers, which belong to the application.
  const { mkdir, rename, rm, writeFile } = nodeFs().promises
  const draft = `${file}.${crypto.randomUUID()}.tmp`
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 })
    await writeFile(draft, data, { mode: 0o600, flag: 'wx', flush: true })
    await rename(draft, file)
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => {})
    const message = `Could not write ${file}: ${messageOf(cause)}. Check the folder's permissions and free space.`
    throw new PlugboardError('STORAGE_FAILED', message, { cause })
  }
}
