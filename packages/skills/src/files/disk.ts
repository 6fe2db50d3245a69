import { closeSync, constants, existsSync, fstatSync, openSync, readlinkSync, readSync, realpathSync } from 'node:fs'

// These are synchronous: for small files the thread pool takes several times as long as the read.

/** The first `limit` bytes of a regular file, and its whole size. */
export function readStart(path: string, limit: number): { bytes: Buffer; size: number } {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
  try {
    const stats = fstatSync(file)
    if (!stats.isFile()) throw new Error('it is not a regular file')
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit))
    return { bytes: bytes.subarray(0, readSync(file, bytes)), size: stats.size }
  } finally {
    closeSync(file)
  }
}

/** A whole regular file of at most `limit` bytes. */
export function readWhole(path: string, limit: number): Buffer {
  const { bytes, size } = readStart(path, limit)
  if (size > limit) throw tooLarge(limit)
  return bytes
}

export function tooLarge(limit: number): RangeError {
  return new RangeError(`it is over the limit of ${limit / 1024} KiB`)
}

/** UTF-8 as text, with no byte-order mark and with line feeds alone. `partial` bytes may end inside a character. */
export function textOf(bytes: Buffer, partial = false): string {
  try {
    if (bytes.includes(0)) throw new TypeError()
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: partial }).replace(/\r\n?/g, '\n')
  } catch {
    throw new Error('it is not UTF-8 text')
  }
}

/** A path with its symlinks followed, or the path itself if it leads nowhere. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return path
  }
}

/** Whether a file system call failed only because nothing is there. */
export function isAbsence(thrown: unknown): boolean {
  const { code } = thrown as NodeJS.ErrnoException
  return code === 'ENOENT' || code === 'ENOTDIR'
}

export function isDeadLink(path: string): boolean {
  try {
    return Boolean(readlinkSync(path)) && !existsSync(path)
  } catch {
    return false
  }
}
