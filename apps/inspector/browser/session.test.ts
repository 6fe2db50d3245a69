import { expect, test } from 'vitest'
import { inspected } from '../test/setup.ts'
import { open } from './setup.ts'

test('the token leaves the address bar, is in no URL or Referer, and outlasts a refresh', async () => {
  const { url, token } = await inspected()
  const page = await open(url)
  const sent: string[] = []
  page.on('request', (request) => sent.push(request.url() + (request.headers().referer ?? '')))
  await page.reload()
  await page.getByRole('status').getByText('live').waitFor()
  expect(page.url()).toBe(`${url.origin}/`)
  expect(sent).toContain(`${url.origin}/api/state`)
  expect(sent.join()).not.toContain(token)
})

test('without the token the page shows nothing of the host, until the whole link is opened', async () => {
  const { url } = await inspected()
  const page = await open(url.origin)
  await page.getByText('This page needs its token').waitFor()
  expect(await page.locator('main').count()).toBe(0)
  await page.goto(url.href)
  await page.getByText('Plugin tree').waitFor()
})

test('the page says so when the host goes', async () => {
  const { host, url } = await inspected()
  const page = await open(url)
  await page.getByText('Plugin tree').waitFor()
  await host.dispose()
  expect(await page.locator('.banner').textContent()).toContain('The host has stopped answering')
})

test("the theme is the system's until another is chosen", async () => {
  const page = await open((await inspected()).url, { colorScheme: 'dark' })
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor)
  await expect.poll(background).toBe('rgb(13, 15, 20)')
  await page.getByLabel('Theme').selectOption('light')
  await expect.poll(background).toBe('rgb(243, 244, 247)')
})
