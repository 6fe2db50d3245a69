import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { type OAuthOptions, oauthServer, tempDir } from '@plugboard/fixtures'
import { expect, onTestFinished, vi } from 'vitest'
import { login, type McpClientConfig } from '../src/index.ts'
import { setUp } from './harness.ts'

/** A host, a server behind OAuth, and a user with an empty state folder. */
export async function setUpOAuth(options?: OAuthOptions, extra: Partial<McpClientConfig> = {}) {
  const folder = join(tempDir(), 'plugboard', 'logins')
  vi.stubEnv('XDG_STATE_HOME', join(folder, '..', '..'))
  onTestFinished(() => void vi.unstubAllEnvs())
  const { url, control } = await oauthServer(options)
  const config = { serverName: 's', url, ...extra }
  const files = () => readdirSync(folder).map((name) => join(folder, name))
  return { ...setUp(), config, control, folder, files, logIn: () => login(config, { visit: (page) => fetch(page) }) }
}

export const failure = (code: string, words: string) => ({ code, message: expect.stringContaining(words) })
