import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { tempDir } from '@plugboard/fixtures'
import { expect, test } from 'vitest'
import { skill, start, write } from './setup.ts'

test('the tool returns one body with no agent loaded, and leaves with the plugin', async () => {
  const { host, handle, project } = await start(skill('pdf'))
  const text = `<skill>\n<name>pdf</name>\n<folder>${join(project, '.agents/skills/pdf')}</folder>\nBody of pdf.\n</skill>`
  expect((await host.tools.call('Skill', { skill: 'pdf' })).content).toEqual([{ type: 'text', text }])
  expect((await host.tools.call('Skill', { skill: ['pdf', 'pdf'] })).error.code).toBe('INVALID_ARGUMENTS')
  await handle.unload()
  expect(host.tools.list()).toEqual([])
})

test('with `tool: false` there is no tool, and the catalog speaks of none', async () => {
  const { host, skills } = await start(skill('pdf'), { tool: false })
  expect(host.tools.list()).toEqual([])
  expect(skills.catalog()).not.toContain('Skill tool')
})

test('a hidden or disabled skill is unknown to the tool, and is never suggested', async () => {
  const hidden = skill('pdf-hidden', { extra: 'disable-model-invocation: true\n' })
  const { host } = await start({ ...hidden, ...skill('pdf-off'), ...skill('pdf-on') }, { disabled: ['pdf-off'] })
  for (const args of [{ skill: 'pdf-hidden' }, { skill: 'pdf-hidden', file: 'SKILL.md' }, { skill: 'pdf-off' }]) {
    expect((await host.tools.call('Skill', args)).error.code).toBe('UNKNOWN_SKILL')
  }
  expect((await host.tools.call('Skill', { skill: 'PDF' })).error.message).toMatch(/Similar names: pdf-on\.$/)
})

test("the tool reads a skill's text files, images and folders", async () => {
  const files = { 'refs/a.md': 'A', '..dots': 'B', 'p.png': 'C', bin: Buffer.from([0, 1]), big: 'x'.repeat(300_000) }
  const { host, project } = await start(skill('pdf', { files }))
  const folder = join(project, '.agents/skills/pdf')
  symlinkSync('refs/a.md', join(folder, 'link'))
  const read = (file) => host.tools.call('Skill', { skill: 'pdf', file })
  for (const file of ['refs/a.md', 'refs/../link', join(folder, 'refs/a.md')]) {
    expect((await read(file)).content).toEqual([{ type: 'text', text: 'A' }])
  }
  expect((await read('..dots')).content[0].text).toBe('B')
  expect((await read('p.png')).content).toEqual([{ type: 'image', mimeType: 'image/png', data: btoa('C') }])
  expect((await read('.')).content[0].text).toBe('..dots\nSKILL.md\nbig\nbin\nlink\np.png\nrefs/')
  expect((await read('bin')).error.message).toMatch(/not UTF-8 text/)
  expect((await read('big')).error.code).toBe('LIMIT_EXCEEDED')
})

test('nothing outside the folder can be read, or be told from what is absent', async () => {
  const outside = write(tempDir(), { secret: 'private' })
  const { host, project } = await start({ ...skill('pdf'), ...skill('pdf2') })
  symlinkSync(outside, join(project, '.agents/skills/pdf/folder'))
  symlinkSync(join(outside, 'secret'), join(project, '.agents/skills/pdf/file'))
  const escapes = ['..', '../pdf2/SKILL.md', join(outside, 'secret'), 'file', 'folder', 'folder/secret', 'folder/none']
  for (const file of [...escapes, 'absent', 'a\0b']) {
    const { error } = await host.tools.call('Skill', { skill: 'pdf', file })
    expect(error.message).toContain('no such file inside its folder')
  }
})
