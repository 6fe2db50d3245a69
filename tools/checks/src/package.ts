// Packs the repository, installs the tarball in an empty folder, and uses it there as a stranger would.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { strangersEnv } from '@plugboard/fixtures/apart'
import { entryPoints, manifestOf, root, tsc } from '@plugboard/packaging/workspace'

const folder = mkdtempSync(join(tmpdir(), 'plugboard-package-'))

function run(command: string, ...args: string[]): void {
  console.log(`> ${command} ${args.join(' ')}`)
  execFileSync(command, args, { cwd: folder, env: strangersEnv(), stdio: 'inherit' })
}

function importAll(specifiers: string[]): void {
  writeFileSync(join(folder, 'imports.ts'), specifiers.map((name, n) => `export * as m${n} from '${name}'\n`).join(''))
  cpSync(join(folder, 'imports.ts'), join(folder, 'imports.js'))
  run('node', 'imports.js')
}

/** Runs the README's program as it says to. A failed call does not throw, so the check is in what it prints. */
function runReadme(): void {
  const [, program = ''] = /^```ts\n(.*?)^```/ms.exec(readFileSync(join(root, 'README.md'), 'utf8')) ?? []
  writeFileSync(join(folder, 'main.mjs'), program)
  console.log('> node main.mjs')
  const printed = execFileSync('node', ['main.mjs'], { cwd: folder, env: strangersEnv(), timeout: 120_000 })
  assert.match(String(printed), /isError: false/)
}

try {
  // pnpm runs the root's scripts too, as when it installs from a git URL.
  run('pnpm', '--dir', root, 'start', '--version')

  run('npm', 'pack', '--silent', '--ignore-scripts', root)
  const tarball = `./${readdirSync(folder)[0]}`
  run('publint', '--strict', tarball)
  run('attw', '--profile', 'esm-only', '--format', 'table-flipped', tarball)

  cpSync(join(root, 'tools/checks/consumer'), folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  run('npm', 'install', tarball, '@types/node@20', 'zod@4')
  run('npx', '--no', 'plugboard', 'demo')
  runReadme()

  // First without the optional peers, which only their own adapters may need.
  const specifiers = entryPoints().map(({ specifier }) => specifier)
  importAll(specifiers.filter((specifier) => !specifier.startsWith('plugboard/adapters/')))
  run('node', tsc)
  run('node', 'out/main.js')

  const peers = Object.entries(manifestOf(root).peerDependencies ?? {})
  run('npm', 'install', ...peers.map(([name, range]) => `${name}@${range}`))
  importAll(specifiers)
} finally {
  rmSync(folder, { recursive: true, force: true })
}
