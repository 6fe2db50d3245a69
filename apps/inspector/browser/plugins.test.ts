import { stdioServer } from '@plugboard/fixtures'
import { mcpClient } from '@plugboard/mcp-client'
import { expect, test } from 'vitest'
import { inspected } from '../test/setup.ts'
import { open } from './setup.ts'

test('a server appears live, shows new stderr, and is unloaded and loaded again from the keyboard', async () => {
  const { host, url } = await inspected()
  const page = await open(url)
  await page.getByText('No servers').waitFor()
  await host.load(mcpClient, { serverName: 'one', ...stdioServer() }, { id: 'one' })
  await host.tools.call('mcp__one__print', { stderr: 'warming up\n' })
  expect(await page.locator('.log').textContent()).toBe('warming up')

  await page.getByRole('button', { name: 'Unload one' }).press('Enter')
  await page.getByRole('button', { name: 'Load again one' }).waitFor()
  expect(host.tools.list()).toEqual([])
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await page.locator('.server').getByText('ready').waitFor()
  expect(host.tools.list()).not.toEqual([])
})

test('markup from a server stays text in every view', async () => {
  const markup = '<img src=x onerror=alert(1)><b>bold</b>'
  const inputSchema = { type: 'object', properties: { [markup]: { enum: [markup], description: markup } } }
  const tools = [
    { name: `${markup}\u202e`, description: markup, inputSchema },
    { name: markup, inputSchema: 4 },
  ]
  const { host, url } = await inspected()
  await host.load(mcpClient, { serverName: markup, ...stdioServer({ tools, stderr: markup }) }, { id: markup })
  const page = await open(url)
  await page.locator('.log').getByText(markup, { exact: true }).waitFor()
  await page.keyboard.press('2')
  await page.getByRole('listbox').getByText(`${markup}\\u{202e}`).click()
  await page.getByRole('button', { name: 'Call', exact: true }).click()
  expect(await page.locator('.result pre').textContent()).toContain(markup)
  await page.keyboard.press('3')
  await page.getByText('Take the live catalog').click()
  await page.locator('.step').first().getByText(markup).waitFor()
  expect(await page.locator('main img, b:text("bold")').count()).toBe(0)
})

test('a server that never started counts as not ready', async () => {
  const { host, url } = await inspected()
  await host.load(mcpClient, { serverName: 'sound', ...stdioServer() })
  await host.load(mcpClient, { serverName: 'broken', ...stdioServer({ exitCode: 1 }) }).catch(() => {})
  const page = await open(url)
  expect(await page.locator('.servers > header').textContent()).toContain('1 of 2 ready')
})
