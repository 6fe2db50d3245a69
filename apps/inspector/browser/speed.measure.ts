import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { inspected, offering } from '../test/setup.ts'
import { open } from './setup.ts'

// `npm run measure` prints how the page does with 10,000 tools. It judges no time.

async function timed(work: () => Promise<unknown>) {
  const start = performance.now()
  await work()
  return `${Math.round(performance.now() - start)} ms`
}

/** The time from each frame to the next while `work` runs. At 60 Hz, 17 ms is the least. */
async function frames(page: Page, work: () => Promise<unknown>) {
  const watch = await page.evaluateHandle(() => {
    const watch = { times: [] as number[], over: false }
    const tick = () => watch.times.push(performance.now()) && !watch.over && requestAnimationFrame(tick)
    tick()
    return watch
  })
  await work()
  const times = await watch.evaluate((watch) => Object.assign(watch, { over: true }).times)
  const gaps = times.slice(1).map((time, index) => Math.round(time - times[index]))
  const at = (share: number) => gaps.toSorted((a, b) => a - b)[Math.floor((gaps.length - 1) * share)]
  return `frames: median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)} ms`
}

/** The processor time that `work` costs the page's main thread and the host. A busy machine changes it little. */
async function cost(page: Page, work: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  const { metrics } = await session.send('Performance.getMetrics')
  await session.detach()
  const seconds = metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN
  return `processor: page ${Math.round(seconds * 1_000)}, host ${Math.round((user + system) / 1_000)} ms`
}

function scroll(page: Page) {
  return page.getByRole('listbox').evaluate(async (list) => {
    for (let step = 119; step >= 0; step--)
      await new Promise(requestAnimationFrame).then(() => list.scroll(0, step * 300))
  })
}

test.for([1, 100, 1_000])('10,000 tools on %i servers', async (servers) => {
  const { host, url } = await inspected()
  const description = 'Reads one thing from the store, and says what it holds. '.repeat(4)
  const tools = Array.from({ length: 10_000 / servers }, (_, index) => ({ name: `get.thing_${index}`, description }))
  for (let index = 0; index < servers; index++) await host.load(offering(`server-${index}`, tools))
  const page = await open(url.origin)
  const type = (text: string) => page.keyboard.type(text, { delay: 100 })
  const shown = (text: string) =>
    page.waitForFunction((text) => document.querySelector('.view:not([hidden])')?.textContent.includes(text), text)
  const figures: Record<string, string> = {}

  figures['open the catalog'] = await timed(async () => {
    await page.goto(url.href)
    await shown('Plugin tree')
    await page.keyboard.press('2')
    await shown('mcp__server-0__get_thing_0_')
  })
  figures['scroll it'] = await frames(page, () => scroll(page))
  figures['search it'] = await frames(page, () => type('/thing_1 store'))
  await page.getByRole('link', { name: 'Naming lab' }).click()
  figures['take it into the lab'] = await timed(async () => {
    await page.getByText('Take the live catalog').click()
    await shown('mcp__server_0__')
  })
  figures['scroll the lab'] = await frames(page, () => scroll(page))
  await page.locator('[aria-label="Server name"]').first().press('End')
  figures['one key to new names'] = await timed(() => page.keyboard.type('x').then(() => shown('mcp__server_0x__')))
  figures['type in the lab'] = await frames(page, () => type('abcdefghij').then(() => shown('0xabcdefghij__')))
  figures['one key in a server'] = await cost(page, () => type('y').then(() => shown('abcdefghijy__')))
  const card = page.locator('.card').first()
  if (await card.locator('textarea').isHidden()) await card.getByRole('button').first().click()
  await card.locator('textarea').press('Control+Home')
  figures['one key in its tools'] = await cost(page, () => type('z').then(() => shown('abcdefghijy__zget')))

  console.table(figures)
  expect(await page.locator('.comparison output').textContent()).toBe('10,000 tools')
})
