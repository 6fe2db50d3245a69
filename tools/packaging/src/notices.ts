import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { manifestOf } from './workspace.js'

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/

/** The licence of every package that has code among `modules`. */
export function noticesFor(modules: readonly string[]): string {
  const folders = new Set(modules.flatMap((module) => PACKAGE_FOLDER.exec(module) ?? []))
  const notices = Array.from(folders, (folder) => {
    const { name, version, license } = manifestOf(folder)
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copyright)/i.test(file))
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))]
  })
  return notices
    .map((parts) => parts.join('\n\n'))
    .sort()
    .join(`\n${'-'.repeat(80)}\n`)
}
