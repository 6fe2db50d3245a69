import type { Endpoint } from '../http/endpoint.ts'
import type { Authorizer, Challenge } from './authorizer.ts'
import { loginRequired } from './login-required.ts'
import { LoginStore } from './store.ts'

/** Enough for a stored token, a refreshed one, and one that another process has refreshed since. */
const MAX_CHALLENGES = 3

/** Tokens from the user's last login. While those are good, it reads one file and loads nothing of the SDK. */
export async function storedAuthorizer(endpoint: Endpoint): Promise<Authorizer> {
  const { settings, diagnostics } = endpoint
  const store = new LoginStore(settings, diagnostics.secrets)
  const stored = async (): Promise<string | undefined> => (await store.read()).logins[0]?.tokens.access_token
  let current = await stored()
  let renewal: Promise<boolean> | undefined

  async function renew(challenge: Challenge): Promise<boolean> {
    current = await stored()
    if (current && current !== challenge.token) return true
    const { refresh } = await import('./refresh.ts')
    current = await refresh(endpoint, store, challenge)
    return current !== undefined
  }

  return {
    token: async () => current,
    async answer(challenge) {
      if (challenge.attempt >= MAX_CHALLENGES) throw loginRequired(settings.serverName, 'it refuses even a new token')
      if (current && current !== challenge.token) return true
      // A want of scope is about one request, so others must not share its fate.
      if (challenge.status === 403) return renew(challenge)
      renewal ??= renew(challenge).finally(() => {
        renewal = undefined
      })
      return renewal
    },
  }
}
