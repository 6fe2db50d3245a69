import { computeScopeUnion, OAuthError, refreshAuthorization } from '@modelcontextprotocol/client'
import { oauthOf } from '../config.ts'
import type { Endpoint } from '../http/endpoint.ts'
import type { Challenge } from './authorizer.ts'
import { type Authority, demandIn, discover } from './discovery.ts'
import { loginRequired } from './login-required.ts'
import { oauthFault } from './requests.ts'
import { type Entry, type Login, type LoginStore, withLogin } from './store.ts'

/** The errors that say that a refresh token will never work again. Any other leaves it stored. */
const FINAL: unknown[] = ['invalid_grant', 'invalid_client', 'unauthorized_client']

/** A token in place of the refused one, or `undefined` if the server knows nothing of OAuth. Asks no person. */
export async function refresh(
  endpoint: Endpoint,
  store: LoginStore,
  challenge: Challenge,
): Promise<string | undefined> {
  const { settings, signal } = endpoint
  const demand = demandIn(challenge.header)
  const expected = settings.oauth || demand.metadataUrl || challenge.token
  const authority = await discover(endpoint, demand, oauthOf(settings).issuer).catch((thrown) => {
    if (expected) throw oauthFault(thrown)
  })
  if (!authority || !(authority.advertised || expected)) return undefined

  let token: string | undefined
  await store.update(async (entry): Promise<Entry> => {
    const stored = entry.logins.find(({ issuer }) => issuer === authority.issuer)
    // Another process may have refreshed it while we waited for the lock.
    const refused = stored && stored.tokens.access_token === challenge.token
    const login = refused && challenge.status === 401 ? await redeem(stored, authority, endpoint) : stored
    if (login && (!refused || (login !== stored && login.tokens.refresh_token))) {
      token = login.tokens.access_token
      return login === entry.logins[0] ? entry : withLogin(entry, login)
    }
    const overruled = challenge.status === 401 && oauthOf(settings).scope !== undefined
    const scope = computeScopeUnion(entry.demand?.scope, overruled ? undefined : demand.scope)
    return { ...(login ? withLogin(entry, login) : entry), demand: { ...demand, scope } }
  }, signal)
  if (token) return token
  if (challenge.status === 403)
    throw loginRequired(
      settings.serverName,
      `it needs a login with more scope${demand.scope ? ` (${demand.scope})` : ''}`,
    )
  throw loginRequired(settings.serverName, challenge.token ? 'its login has expired' : 'it needs a login')
}

/** The login with new tokens, or else with no refresh token. */
async function redeem(login: Login, authority: Authority, { settings }: Endpoint): Promise<Login> {
  const { refresh_token: refreshToken, ...rest } = login.tokens
  if (!refreshToken) return login
  const clientInformation = { client_secret: oauthOf(settings).clientSecret, ...login.client }
  try {
    const tokens = await refreshAuthorization(login.issuer, {
      ...authority,
      scope: undefined,
      clientInformation,
      refreshToken,
    })
    return {
      ...login,
      tokens: { ...tokens, scope: tokens.scope ?? rest.scope, refresh_token: tokens.refresh_token || refreshToken },
    }
  } catch (thrown) {
    // A configured client that is refused is a mistake in the config, which a new login would not mend.
    const final = oauthOf(settings).clientId ? ['invalid_grant'] : FINAL
    if (thrown instanceof OAuthError && final.includes(thrown.code)) return { ...login, tokens: rest }
    throw oauthFault(thrown)
  }
}
