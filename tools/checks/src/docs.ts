// Checks the manual: its TypeScript compiles, its links lead somewhere, and it lists every error code.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { entryPoints, find, root, tsc } from '@plugboard/packaging/workspace'
import { report } from './report.ts'

const pages = find('*.md', 'docs/*.md', 'apps/*/README.md').map((path) => ({
  path,
  name: relative(root, path),
  text: readFileSync(path, 'utf8'),
}))

/** Each block is a module of its own, padded so that an error's line is the page's line. */
function typeErrors(): string[] {
  const project = join(root, 'tools/checks/.docs')
  rmSync(project, { recursive: true, force: true })
  mkdirSync(project)
  for (const { name, text } of pages) {
    for (const { index, 1: code } of text.matchAll(/^```ts\n(.*?)^```/gms)) {
      const line = text.slice(0, index).split('\n').length
      writeFileSync(join(project, `${name.replaceAll('/', '-')}-${line}.ts`), `${'\n'.repeat(line)}${code}export {}\n`)
    }
  }
  const paths = Object.fromEntries(entryPoints().map(({ specifier, source }) => [specifier, [source]]))
  const compilerOptions = { paths, declaration: false, isolatedDeclarations: false }
  const include = ['.', join(root, 'packages/*/src/**/*.d.ts')]
  const config = { extends: join(root, 'tsconfig.base.json'), compilerOptions, include }
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config))
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc], { cwd: project, encoding: 'utf8' })
  return status === 0 ? [] : [stdout + stderr]
}

const withoutBlocks = (text: string): string => text.replace(/^```.*?^```/gms, '')

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(path: string): string[] {
  const headings = withoutBlocks(readFileSync(path, 'utf8')).match(/(?<=^#+ ).*/gm) ?? []
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )
}

function brokenLinks(): string[] {
  return pages.flatMap(({ path, name, text }) => {
    const prose = withoutBlocks(text).replace(/`[^`\n]*`/g, '')
    return [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path
      if (!existsSync(target)) return `${name}: no file ${file}`
      return anchor && !anchorsOf(target).includes(anchor) ? `${name}: no heading ${file}#${anchor}` : []
    })
  })
}

function mislistedCodes(): string[] {
  const codesIn = (file: string, pattern: RegExp): string[] =>
    readFileSync(join(root, file), 'utf8').match(pattern) ?? []
  const catalog = codesIn('packages/naming/src/errors.ts', /(?<=\| ')[A-Z_]+/g)
  const listed = codesIn('docs/errors.md', /(?<=^\| `)[A-Z_]+/gm)
  return [
    ...catalog.filter((code) => !listed.includes(code)).map((code) => `docs/errors.md lacks ${code}`),
    ...listed.filter((code) => !catalog.includes(code)).map((code) => `docs/errors.md lists ${code}, which is no code`),
  ]
}

report('docs', pages.length, [...typeErrors(), ...brokenLinks(), ...mislistedCodes()])
