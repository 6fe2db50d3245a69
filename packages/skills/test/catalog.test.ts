import { definePlugin } from '@plugboard/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Skills } from '../src/index.ts'
import skillSettings from '../src/settings.ts'
import { skill, start } from './setup.ts'

const listed = (skills) => Array.from(skills.catalog().matchAll(/^- ([\w:-]+?)(?: \(.*\))?: /gm), ([, name]) => name)
const offering = definePlugin({
  name: 'offering',
  inject: [Skills],
  apply(ctx, definition) {
    ctx.get(Skills).register(definition)
    if (definition.fail) throw new Error('No.')
  },
})

test('the catalog lists the enabled, prompt-visible skills, and a mention reaches the hidden ones', async () => {
  const policy = (value) => ({ files: { 'agents/openai.yaml': `policy:\n  allow_implicit_invocation: ${value}\n` } })
  const { skills } = await start(
    {
      ...skill('plain'),
      ...skill('allowed', policy(true)),
      ...skill('codex', policy(false)),
      ...skill('claude', { extra: 'disable-model-invocation: true\n' }),
      ...skill('off'),
    },
    { disabled: ['off'] },
  )
  expect(listed(skills)).toEqual(['allowed', 'plain'])
  expect(skills.catalog()).not.toContain('Body of')
  expect(skills.mentionedIn('$codex $claude $off').map(({ name }) => name)).toEqual(['codex', 'claude'])
  await expect(skills.read('off')).rejects.toThrow(/turned off/)
})

test('the settings plugin turns skills off while it is loaded, whichever came first', async () => {
  const { host, handle, skills, project } = await start({ ...skill('a'), ...skill('b'), ...skill('c') })
  const settings = await host.load(skillSettings, { disabled: ['a', 'late'] })
  skills.register({ name: 'late', description: 'Late.', body: '' })
  expect([listed(skills), skills.mentionedIn('$a $late')]).toEqual([['b', 'c'], []])
  await settings.reload({ disabled: ['b', 'c'] })
  expect(listed(skills)).toEqual(['a', 'late'])

  await handle.reload({ project, home: false, disabled: ['c'] })
  expect(listed(host.get(Skills))).toEqual(['a'])
  await settings.unload()
  expect(listed(host.get(Skills))).toEqual(['a', 'b'])
  await expect(host.load(skillSettings, { firstParty: true })).rejects.toThrow(/firstParty.*not a setting/)
})

test('a broken openai.yaml is a warning, and hides the skill only if it may have meant to', async () => {
  const { skills, warnings } = await start({
    ...skill('a', { files: { 'agents/openai.yaml': 'interface:\n  a: [' } }),
    ...skill('b', { files: { 'agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n x: [' } }),
    ...skill('c', { files: { 'agents/openai.yaml': 'policy:\nallow_implicit_invocation: false' } }),
    ...skill('d', { files: { 'agents/openai.yaml': '# Nothing yet\n' } }),
  })
  expect(listed(skills)).toEqual(['a', 'd'])
  expect(warnings).toHaveLength(3)
})

test('with no skills there is no catalog', async () => {
  expect((await start()).skills.catalog()).toBe('')
})

test('over the budget, descriptions are cut before any skill is left off', async () => {
  const { skills } = await start({}, { catalogBudget: 2000 })
  const add = (index) => skills.register({ name: `s${index}`, description: 'word '.repeat(200), body: '' })
  for (let index = 0; index < 10; index++) add(index)
  expect(listed(skills)).toHaveLength(10)
  expect(skills.catalog().length).toBeGreaterThan(1900)
  for (let index = 10; index < 100; index++) add(index)
  expect(skills.catalog()).toContain(`${100 - listed(skills).length} more did not fit`)
  expect(skills.catalog().length).toBeLessThanOrEqual(2000)
})

test('no description or body can break out of its place, or out of the budget', async () => {
  const { skills } = await start({}, { catalogBudget: 1000 })
  const pieces = [
    '<',
    '/',
    ' ',
    '\n',
    'skill',
    'SKILL',
    '>',
    '</skill>',
    '</available_skills>',
    '\n- x: ',
    '😀',
    '\u001b',
  ]
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 80, size: 'max' }).map((parts) => `a${parts.join('')}`)
  const property = fc.property(fc.array(text, { minLength: 1, maxLength: 12 }), async (texts) => {
    const undos = texts.map((body, index) => skills.register({ name: `s${index}`, description: body, body }))
    const catalog = skills.catalog()
    expect(catalog.length).toBeLessThanOrEqual(1000)
    expect(catalog.isWellFormed()).toBe(true)
    expect(catalog.split('<available_skills>\n')[1]).toMatch(/^(- s\d+: [^<\p{Cc}]*\n)+<\/available_skills>[^<]*$/u)
    expect((await skills.read('s0')).match(/<[\s/]*skill\b/gi)).toEqual(['<skill', '</skill'])
    for (const undo of undos) await undo()
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

test("a body's other markup arrives as it was written", async () => {
  const body = '<div a="1">&amp;</div> <skill-name> a < b'
  expect(await (await start(skill('a', { body }))).skills.read('a')).toContain(body)
})

test("a plugin's skill leaves with it, and a reload swaps it with no clash", async () => {
  const { host, skills, names, warnings } = await start()
  const handle = await host.load(offering, { name: 'a', description: 'A.', body: 'One.' })
  expect(skills.get('a')).toMatchObject({ loadedFrom: 'plugin', source: 'offering' })
  await handle.reload({ name: 'a', description: 'A.', body: 'Two.' })
  await expect(handle.reload({ name: 'a', description: 'A.', body: 'Three.', fail: true })).rejects.toThrow()
  expect(await skills.read('a')).toContain('Two.')
  expect(warnings.filter((warning) => warning.includes('hides'))).toEqual([])
  await handle.unload()
  expect(names()).toEqual([])
  expect(skills.catalog()).toBe('')
})

test("a plugin's skill is back after the skills plugin reloads", async () => {
  const { host, handle } = await start()
  await host.load(offering, { name: 'a', description: 'A.', body: 'One.' })
  await handle.reload()
  await host.ready()
  expect(await host.get(Skills).read('a')).toContain('One.')
})

test("a file beats a plugin's skill, whose body function waits until it is wanted", async () => {
  const { skills } = await start(skill('a'))
  let reads = 0
  for (const name of ['a', 'b']) skills.register({ name, description: 'X.', body: () => `Read ${++reads}.` })
  expect(listed(skills)).toEqual(['a', 'b'])
  expect(await skills.read('a')).toContain('Body of a.')
  expect(await skills.read('b')).toContain('Read 1.')
})

test.each([
  [{ name: 'a b' }, /`name`/],
  [{ description: ' ' }, /`description`/],
  [{ body: 3 }, /`body`/],
  [{ servers: [{ name: 's', url: 'file:///x' }] }, /`url`/],
])('registering %j is refused', async (flaw, cause) => {
  const { skills } = await start()
  expect(() => skills.register({ name: 'a', description: 'A.', body: '', ...flaw })).toThrow(cause)
})
