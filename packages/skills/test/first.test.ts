import { expect, test } from 'vitest'
import { skill, start } from './setup.js'

test('x', async () => {
  const { skills, host } = await start(skill('pdf'))
  expect(skills.catalog()).toContain('- pdf: About pdf.')
  expect((await host.tools.call('Skill', { skill: 'pdf' })).content[0].text).toContain('Body of pdf')
})
