import { auth, computeScopeUnion, type OAuthClientProvider } from '@modelcontextprotocol/client'
import { oauthOf } from '../config.ts'
import { Fault } from '../fault.ts'
import type { Endpoint } from '../http/endpoint.ts'
import type { Authorizer, Challenge } from './authorizer.ts'
import { clientCredentials } from './client-credentials.ts'
import { demandIn } from './discovery.ts'
import { fetcherFor, oauthFault } from './requests.ts'

const MAX_CHALLENGES = 2

/** By provider, since the connections before and after a reload share one. */
const renewals = new WeakMap<OAuthClientProvider, Promise<unknown>>()

/** Tokens from a provider of the SDK's kind: the user's own, or one for client credentials. */
export function providerAuthorizer({ settings, diagnostics: { secrets }, url, signal }: Endpoint): Authorizer {
  const oauth = oauthOf(settings)
  const { scope } = oauth
  const provider = (oauth.provider as OAuthClientProvider | undefined) ?? clientCredentials(oauth)

  async function token(): Promise<string | undefined> {
    const tokens = await provider.tokens()
    for (const secret of [tokens?.access_token, tokens?.refresh_token]) if (secret) secrets.add(secret)
    return tokens?.access_token
  }

  async function renew({ status, header, token: refused }: Challenge): Promise<void> {
    if ((await token()) !== refused) return
    const demand = demandIn(header)
    const widen = status === 403
    const outcome = await auth(provider, {
      serverUrl: url,
      resourceMetadataUrl: demand.metadataUrl ? new URL(demand.metadataUrl) : undefined,
      scope: widen ? computeScopeUnion(scope, (await provider.tokens())?.scope, demand.scope) : (scope ?? demand.scope),
      forceReauthorization: widen,
      fetchFn: fetcherFor(url, signal),
    }).catch((thrown) => {
      // Requests of a later connection may be waiting too, and will try for themselves.
      if (!signal.aborted) throw oauthFault(thrown)
    })
    if (outcome !== 'REDIRECT') return
    throw new Fault('LOGIN_REQUIRED', 'it needs a login', {
      remedy: 'Finish the flow that `oauth.provider` was given.',
    })
  }

  return {
    token,
    async answer(challenge) {
      if (challenge.attempt >= MAX_CHALLENGES) return false
      const joined = renewals.get(provider)
      const renewal = joined ?? renew(challenge).finally(() => renewals.delete(provider))
      renewals.set(provider, renewal)
      await renewal
      return true
    },
  }
}
