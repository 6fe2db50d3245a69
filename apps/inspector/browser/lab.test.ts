import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { inspected } from '../test/setup.ts'
import { open } from './setup.ts'

async function lab() {
  const page = await open((await inspected()).url)
  await page.getByRole('link', { name: 'Naming lab' }).click()
  return page
}

test('names follow the typing, with marks, and their steps show the hash input', async () => {
  const page = await lab()
  await page.getByRole('button', { name: 'Clear' }).click()
  await page.getByLabel('Tools of server').pressSequentially('a.b\n')
  const tag = `_${createHash('sha256').update('server\0a.b').digest('hex').slice(0, 12)}`
  const names = () => page.locator('.cell .name').allTextContents()
  await expect.poll(names).toEqual(['mcp__server__a_b', `mcp__server__a_b${tag}`, `mcp__server__a_b${tag}`])
  expect(await page.locator('.cell').nth(1).locator('mark').allTextContents()).toEqual(['_', tag])

  const reason = () => page.locator('.reason').textContent()
  await expect.poll(reason).toContain('server\\u{0}a.b')
  await page.getByRole('radio', { name: 'name-tagged' }).press('ArrowUp')
  await expect.poll(reason).not.toContain('Input')
  expect(await page.locator('.step:has(:checked)').textContent()).toContain('cleaned')
  await page.keyboard.press('1')
  await page.getByText('Plugin tree').waitFor()
})

test('switching a server off puts what is renamed first, with its former name', async () => {
  const page = await lab()
  await page.getByLabel('Include team_docs').press('Space')
  await page.getByRole('region', { name: 'codex' }).getByText('2 renamed').waitFor()
  await page.getByRole('region', { name: 'stable' }).getByText('0 renamed').waitFor()
  expect(await page.locator('.cell').first().textContent()).toMatch(
    /^mcp__team_docs__searchwas mcp__team_docs_\w{12}__/,
  )
})

test('a name that a model API would refuse says so, and a search finds it', async () => {
  const page = await lab()
  await page.getByLabel('Search names').fill('refused')
  await page.locator('.comparison output').getByText('1 tool').waitFor()
  expect(await page.locator('.cell small').allTextContents()).toEqual([
    'refused ',
    ...Array(2).fill('cut · name-tagged'),
  ])
  await page.keyboard.press('Escape')
  expect(await page.getByLabel('Search names').inputValue()).toBe('refused')
})
