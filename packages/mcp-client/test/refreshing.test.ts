import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { textOf } from './harness.ts'
import { failure, setUpOAuth } from './logged-in.ts'
import { run } from './program.ts'

async function running(...options: Parameters<typeof setUpOAuth>) {
  const world = await setUpOAuth(...options)
  await world.logIn()
  return { ...world, handle: await world.load(world.config) }
}

test('parallel calls share one refresh, each time that the token expires', async () => {
  const { call, control } = await running({ refreshMs: 50 })
  for (let round = 0; round < 3; round++) {
    await control({ expire: true })
    const results = await Promise.all(Array.from({ length: 30 }, () => call('echo')))
    expect(results.map(textOf)).toEqual(Array(30).fill('read'))
  }
  expect(await control()).toMatchObject({ reused: 0, grants: { length: 4 } })
})

test('several processes share one refresh, and install no signal handler', async () => {
  const { call, config, control, files } = await running({ refreshMs: 1_500 })
  await control({ expire: true })
  for (const { report } of await Promise.all([1, 2, 3].map(() => run('host', [config])))) {
    expect(report).toMatchObject({ results: [{ content: [{ text: 'hi' }] }], handlers: 0 })
  }
  expect(textOf(await call('echo'))).toBe('read')
  expect(await control()).toMatchObject({ reused: 0, grants: ['authorization_code', 'refresh_token'] })
  expect(files()).toHaveLength(1)
})

test('the lock of a process that died is taken over', async () => {
  const { call, control, files } = await running()
  const lock = `${files()[0]}.lock`
  mkdirSync(lock)
  writeFileSync(join(lock, 'dead'), '')
  utimesSync(join(lock, 'dead'), 0, 0)
  await control({ expire: true })
  expect(textOf(await call('echo'))).toBe('read')
})

test('the login survives an unload during a refresh', async () => {
  const { call, load, config, control, handle } = await running({ refreshMs: 500 }, { drainMs: 0 })
  await control({ expire: true })
  const cut = call('echo')
  await expect.poll(async () => (await control()).grants).toContain('refresh_token')
  await Promise.all([handle.unload(), cut])
  await load(config)
  expect(await control()).toMatchObject({ reused: 0, grants: { length: 2 } })
})

test('the login survives an outage of the authorization server, whose words show no token', async () => {
  const { call, control, files } = await running()
  const { tokens } = JSON.parse(readFileSync(files()[0], 'utf8')).logins[0]
  await control({ expire: true, tokenEndpoint: 'down' })
  const { error } = await call('echo')
  expect(error).toMatchObject(failure('LOGIN_FAILED', 'temporarily_unavailable'))
  expect(error?.message).not.toContain(tokens.refresh_token)
  await control({ tokenEndpoint: 'up' })
  expect(textOf(await call('echo'))).toBe('read')
})

test('a revoked login is tried once, and a running server picks up the next', async () => {
  const { call, control, logIn } = await running()
  await control({ revoke: true })
  for (const _ of [1, 2])
    expect((await call('echo')).error).toMatchObject(failure('LOGIN_REQUIRED', 'plugboard login s'))
  expect((await control()).reused).toBe(1)
  await logIn()
  expect(textOf(await call('echo'))).toBe('read')
})

test('a server that refuses every token does not cause endless refreshes', async () => {
  const { call, control } = await running()
  await control({ refusesAll: true })
  expect((await call('echo')).error).toMatchObject(failure('LOGIN_REQUIRED', 'even a new token'))
})

test('a refresh token never goes to another issuer', async () => {
  const { call, control } = await running()
  await control({ expire: true, tenant: '/other' })
  expect((await call('echo')).error?.code).toBe('LOGIN_REQUIRED')
  expect((await control()).grants).toEqual(['authorization_code'])
})

test.each([{ moved: true }, { expire: true, tokenEndpoint: 'moved' }] as const)(
  'no token follows a redirect to another origin: %o',
  async (change) => {
    const { call, control } = await running()
    await control(change)
    expect((await call('echo')).isError).toBe(true)
    expect((await control()).elsewhere).toEqual([])
  },
)
