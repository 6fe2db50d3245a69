import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const names = ['chromium', 'chromium-browser', 'google-chrome']
  const found = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync)
  if (!found) throw new Error('There is no chromium on PATH. Install it, or set CHROMIUM to its path.')
  return found
}

let browser: Browser
beforeAll(async () => {
  const args = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((part) => `--disable-${part}`)
  browser = await chromium.launch({ executablePath: findChromium(), args })
})
afterAll(() => browser?.close())

/** Opens `url` in a fresh profile. The test fails if the page throws, or breaks its content security policy. */
export async function open(url: URL | string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options })
  const faults: string[] = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()))
  onTestFinished(async () => {
    await page.close()
    expect(faults).toEqual([])
  })
  await page.goto(String(url))
  return page
}
