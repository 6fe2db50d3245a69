import { execFile } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative, sep } from 'node:path'
import { promisify } from 'node:util'
import { entryPoints, find, root, tsc } from './workspace.js'

const SPECIFIER = /(?<=\b(?:from |import |import\(|declare module )(['"]))[^'"\s]+(?=\1)/g

/** Writes the declarations that the entry points reach, and no others. */
export async function emitDeclarations(): Promise<void> {
  await promisify(execFile)(process.execPath, [tsc, '-p', join(root, 'tools/packaging/tsconfig.declarations.json')])

  const reached = new Set(entryPoints().map(({ types }) => types))
  for (const file of reached) {
    const text = readFileSync(file, 'utf8').replace(SPECIFIER, (written) => {
      const specifier = written.startsWith('@plugboard/') ? asRelative(written, file) : written
      if (specifier.startsWith('.')) reached.add(join(dirname(file), specifier.replace(/\.js$/, '.d.ts')))
      return specifier
    })
    writeFileSync(file, text)
  }
  for (const file of find('dist/types/**')) if (!reached.has(join(file))) rmSync(file)
}

/** Users have no `@plugboard/core`, and a declaration that named it would lose its types without a word. */
function asRelative(workspaceImport: string, declaration: string): string {
  const importer = declaration.replace(join('dist', 'types') + sep, '')
  const path = relative(dirname(importer), createRequire(importer).resolve(workspaceImport))
  return `./${path.replaceAll(sep, '/').replace(/\.ts$/, '.js')}`
}
