import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { httpServer, modelServer, stdioServer } from '@plugboard/fixtures'
import { manifestOf, root } from '@plugboard/packaging/workspace'
import { beforeAll, expect, inject, test } from 'vitest'
import { pages } from '../src/manual.ts'
import { userProject } from './project.ts'

const { text } = pages.find(({ name }) => name === join('docs', 'install.md'))
const external = /^const external = \[(.*)\]$/m.exec(text)[1].replaceAll("'", '').split(', ')

/** Where the application is built, and where it runs with nothing installed but the external packages. */
const [source, deployed] = [userProject(), userProject()]

beforeAll(async () => {
  const { dependencies } = manifestOf(root)
  await source.run(['npm', 'install', '--ignore-scripts', inject('tarball'), 'esbuild', 'vite'])
  await deployed.run(['npm', 'install', ...external.map((name) => `${name}@${dependencies[name]}`)])
  for (const { folder, write } of [source, deployed]) {
    cpSync(join(import.meta.dirname, '../bundled'), folder, { recursive: true })
    write('node_modules/installed/package.json', { name: 'installed', type: 'module', main: 'index.js' })
    write(
      'node_modules/installed/index.js',
      `import { Agent } from 'plugboard/agent'; export default { name: 'installed', inject: [Agent], apply() {} }`,
    )
    write('.env', 'WORD=word')
  }
  return () => {
    for (const project of [source, deployed]) project[Symbol.dispose]()
  }
})

const esbuild = (format, outfile, packages) => () =>
  source.run([
    ...`npx esbuild app.js --bundle --platform=node --format=${format} --outfile=${outfile}`.split(' '),
    ...packages.map((name) => `--external:${name}`),
  ])

function vite() {
  source.write('vite.config.js', `export default ${JSON.stringify({ ssr: { noExternal: true, external } })}`)
  return source.run(['npx', 'vite', 'build', '--ssr', 'app.js', '--outDir', 'out/vite'])
}

test.for([
  ['esbuild, as an ES module', esbuild('esm', 'out/app.mjs', external), 'out/app.mjs', [source, deployed]],
  ['esbuild, as CommonJS', esbuild('cjs', 'out/app.cjs', external), 'out/app.cjs', [source, deployed]],
  ['Vite', vite, 'out/vite/app.js', [source, deployed]],
  ['esbuild, with Plugboard left out', esbuild('esm', 'out/thin.mjs', ['plugboard']), 'out/thin.mjs', [source]],
])('an application bundled by %s loads plugins and servers from a config', async ([, build, file, places]) => {
  expect((await build()).stderr).not.toMatch(/warning/i)
  cpSync(join(source.folder, 'out'), join(deployed.folder, 'out'), { recursive: true })

  const calls = ['local', 'mcp__near__echo', 'mcp__far__echo'].map((name) => ({ name, args: { text: name } }))
  const model = await modelServer(({ messages, last }) =>
    last.role === 'tool' ? messages.flatMap(({ role, text }) => (role === 'tool' ? text : [])).join() : { calls },
  )
  for (const { write, run } of places) {
    write('plugboard.json', {
      mcpServers: { near: { ...stdioServer(), envFile: '.env' }, far: { url: (await httpServer()).url } },
      plugins: [{ use: './plugin.ts' }, { use: 'installed' }],
    })
    expect((await run(['node', file, model.url])).stdout).toBe('function,mcp__near__echo,mcp__far__echo\n')
  }
})
