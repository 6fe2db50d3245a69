import { readFileSync, rmSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { journal, stdioServer, tinyServer } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { reviewConfig, watchConfig } from '../src/index.ts'
import { newHost, outcomes, project, textOf, toolPlugin } from './project.ts'

const tiny = tinyServer()
const watchers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'FSEventWrap').length

async function watching(files, { discover = false, ...options } = {}) {
  const place = project(files)
  if (discover) await (await reviewConfig(place.path())).trust()
  const [host, reports, errors] = [newHost(), [], []]
  const watcher = await watchConfig(host, discover ? { folder: place.folder } : place.path(), {
    onApplied: (report) => reports.push(outcomes(report)),
    onError: (error) => errors.push(error.code),
    ...options,
  })
  return { ...place, host, reports, errors, watcher, ids: () => host.plugins.map(({ id }) => id) }
}

const plugins = {
  'plugboard.json': { mcpServers: { a: tiny }, plugins: [{ use: './p.ts' }, { use: './q.js' }] },
  'p.ts': toolPlugin('p', 'word', `import word from './lib/word.js'`),
  'lib/word.ts': `export default 'one'`,
  'q.js': toolPlugin('q', '"q"'),
}

test('saving an imported file by rename, again and again, reloads just its plugin', async () => {
  const { host, saveByRename, reports } = await watching(plugins)
  for (const word of ['two', 'three']) {
    saveByRename('lib/word.ts', `export default '${word}'`)
    await expect.poll(() => textOf(host, 'p')).toBe(word)
  }
  expect(reports[0]).toEqual({ a: 'unchanged', p: 'reloaded', q: 'unchanged' })
})

test('broken code is reported and the last good code serves, until a missing file appears', async () => {
  const { host, write, reports } = await watching(plugins)
  write('lib/word.ts', `export { default } from './deep/er/new.js'`)
  await expect.poll(() => reports.at(-1)?.p).toBe('failed')
  expect(await textOf(host, 'p')).toBe('one')
  write('lib/deep/er/new.ts', `export default 'found'`)
  await expect.poll(() => textOf(host, 'p')).toBe('found')
})

test('a broken config is reported and changes nothing, while code still reloads', async () => {
  const { host, write, saveByRename, errors, ids } = await watching(plugins)
  write('plugboard.json', '{ "mcpServers": ')
  await expect.poll(() => errors[0]).toBe('INVALID_CONFIG')
  write('lib/word.ts', `export default 'two'`)
  await expect.poll(() => textOf(host, 'p')).toBe('two')
  expect(ids()).toEqual(['a', 'p', 'q'])
  saveByRename('plugboard.json', { mcpServers: { b: tiny } })
  await expect.poll(ids).toEqual(['b'])
})

test('a folder that is removed and made again is still watched', async () => {
  const { host, path, write } = await watching(plugins)
  rmSync(path('lib'), { recursive: true })
  for (const word of ['two', 'three']) {
    write('lib/word.ts', `export default '${word}'`)
    await expect.poll(() => textOf(host, 'p')).toBe(word)
  }
})

test('a failed server is tried again when the config is saved, and not when a plugin is', async () => {
  const heard = journal()
  const a = stdioServer({ refuse: ['initialize'], journal: heard.path })
  const content = { mcpServers: { a }, plugins: [{ use: './q.js' }] }
  const { write, reports } = await watching({ ...plugins, 'plugboard.json': content })
  write('q.js', toolPlugin('q', '"edited"'))
  await expect.poll(() => reports.at(-1)).toEqual({ a: 'failed', q: 'reloaded' })
  expect(heard.pids()).toHaveLength(1)
  write('plugboard.json', content)
  await expect.poll(() => heard.pids().length).toBe(2)
})

test('an edit to an envFile reloads its server, and no input is asked for twice', async () => {
  let asked = 0
  const ask = { ask: async () => ({ action: 'accept', values: { key: `${++asked}` } }) }
  const mcpServers = { a: { ...tiny, envFile: '.env' }, b: { ...tiny, env: { K: '${input:key}' } } }
  const { write, reports } = await watching({ 'plugboard.json': { mcpServers }, '.env': 'A=1' }, { ask })
  write('.env', 'A=2')
  await expect.poll(() => reports.at(-1)).toEqual({ a: 'reloaded', b: 'unchanged' })
  expect(asked).toBe(1)
})

test('a found file that changes is asked about again, and a newer edit withdraws the question', async () => {
  const questions = []
  const ask = (question) =>
    new Promise((answer) => {
      questions.push({ ...question, answer })
      question.signal.addEventListener('abort', () => answer({ action: 'cancel' }))
    })
  const { saveByRename, errors, ids } = await watching({ 'plugboard.json': {} }, { discover: true, ask: { ask } })
  for (const [index, name] of ['first', 'second', 'third'].entries()) {
    saveByRename('plugboard.json', { mcpServers: { [name]: tiny } })
    await expect.poll(() => questions[index]?.message).toContain(`server ${name} runs`)
    if (name !== 'second') continue
    questions[index].answer({ action: 'decline' })
    await expect.poll(() => errors).toEqual(['CONFIG_UNTRUSTED'])
  }
  expect(ids()).toEqual([])
  questions[2].answer({ action: 'accept' })
  await expect.poll(ids).toEqual(['third'])
})

test('200 edits leave heap, watchers and processes flat, and disposing ends the watching', async () => {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  const children = () => readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').split(' ').length
  const measure = () => {
    collect()
    return { heap: process.memoryUsage().heapUsed, children: process.platform === 'linux' ? children() : 0 }
  }
  const { host, write, reports } = await watching(plugins)
  // Each version holds 800 kB, so keeping the old ones would cost 150 MB. Their code and syntax trees must go too.
  const edit = async (n) => {
    write(
      'lib/word.ts',
      `import { injectable } from 'plugboard'
      @injectable() export class Kept { static ballast = new Array(100_000).fill(${n}) }
      export const tree = () => [${'{n},'.repeat(500)}], n = '${'long'.repeat(25_000)}'
      export default 'v${n}'`,
    )
    await expect.poll(() => reports.length > 0 && textOf(host, 'p'), { interval: 5 }).toBe(`v${n}`)
  }
  for (let n = 0; n < 10; n++) await edit(n)
  const before = measure()
  for (let n = 10; n < 210; n++) await edit(n)
  const after = measure()
  expect(after.heap - before.heap).toBeLessThan(8e6)
  expect(after.children).toBe(before.children)
  await expect.poll(watchers).toBe(2)
  await host.dispose()
  await expect.poll(watchers).toBe(0)
}, 180_000)
