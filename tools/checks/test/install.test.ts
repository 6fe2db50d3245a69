import { cpSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { filesystemServer, modelServer } from '@plugboard/fixtures'
import { needsOptionalPeer } from '@plugboard/packaging/running'
import { entryPoints, manifestOf, root, tsc } from '@plugboard/packaging/workspace'
import { expect, inject, test } from 'vitest'
import { examples } from '../src/manual.ts'
import { pnpm, readsReadme, userProject } from './project.ts'

const { version } = manifestOf(root)
const tarball = inject('tarball')
/** This is the last commit, without any edits since. */
const gitUrl = `git+${pathToFileURL(root)}`

/** The first things that a new user does. */
async function expectToWork({ folder, write, run }) {
  write('main.mjs', examples.find(({ name }) => name.startsWith('README')).code)
  expect((await run(['node', 'main.mjs'])).stdout).toContain('isError: false')

  write('README.md', 'A secret word.')
  write('plugin.ts', `enum Name { Mine = 'mine' }; export default { name: Name.Mine, apply() {} }`)
  write('plugboard.json', { mcpServers: { files: filesystemServer(folder) }, plugins: [{ use: './plugin.ts' }] })
  const { url } = await modelServer(readsReadme)
  const words = ['run', '--config', 'plugboard.json', '--allow', 'files', '--model', 'local', '--base-url', url, 'Read']
  expect((await run(['node_modules/.bin/plugboard', ...words])).stdout).toBe('A secret word.\n')
}

test.for([
  ['npm', ['npm', 'install', '--strict-allow-scripts']],
  ['pnpm', [...pnpm, 'add']],
])('%s installs the tarball with nothing to approve, and one copy of ai', async ([, install]) => {
  using project = userProject()
  const { stdout, stderr } = await project.run([...install, tarball])
  expect(stdout + stderr).not.toMatch(/warn|approv/i)
  const copiesOfAi = ['node_modules/**/ai/package.json', 'node_modules/.pnpm/ai@*']
  expect(globSync(copiesOfAi, { cwd: project.folder })).toHaveLength(1)
  await expectToWork(project)
})

test('npm installs from a git URL', async () => {
  using project = userProject()
  await project.run(['npm', 'install', '--allow-git=root', gitUrl])
  await expectToWork(project)
})

test('pnpm installs and builds a fresh clone, as it must for a git URL', async () => {
  using project = userProject()
  await project.run(['git', 'clone', root, 'clone'])
  await project.run([...pnpm, '--dir', 'clone', 'install'])
  expect((await project.run(['node', 'clone/dist/lib/plugboard.js', '--version'])).stdout).toContain(version)
})

test("the tarball is a well-formed package that holds no other package's code", async () => {
  using project = userProject()
  await project.run(['publint', '--strict', tarball])
  await project.run(['attw', '--profile', 'esm-only', tarball])
  // The bundler heads each module's code with its path.
  const modules = globSync(join(root, 'dist/lib/*.js')).flatMap(
    (file) => readFileSync(file, 'utf8').match(/(?<=^\/\/ )\S+\.[cm]?[jt]s$/gm) ?? [],
  )
  expect(modules).toContain('packages/core/src/host.ts')
  expect(modules.filter((path) => path.includes('node_modules'))).toEqual([])
})

test('with no optional peer, the entry points import, their declarations are sound and the demo runs', async () => {
  using project = userProject()
  cpSync(join(import.meta.dirname, '../consumer'), project.folder, { recursive: true })
  const entries = entryPoints().filter((entry) => !needsOptionalPeer(entry))
  project.write('imports.ts', entries.map(({ specifier }, n) => `export * as m${n} from '${specifier}'\n`).join(''))
  await project.run(['npm', 'install', tarball, '@types/node', 'zod'])

  await project.run(['node', tsc])
  await project.run(['node', 'out/imports.js'])
  await project.run(['node', 'out/main.js'])
  expect((await project.run(['npx', '--no', 'plugboard', 'demo'])).stdout).toContain('heard "query"')
})
