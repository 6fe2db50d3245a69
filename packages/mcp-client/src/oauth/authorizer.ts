import { PlugboardError } from '@plugboard/core'
import type { Endpoint } from '../http/endpoint.js'
import { authProviderFor } from './provider.js'

/** A reply of status 401 or 403. */
export interface Challenge {
  readonly status: number
  /** Its `WWW-Authenticate`. */
  readonly header: string | undefined
  /** The token that was refused. */
  readonly token: string | undefined
  /** How many challenges this request has met before. */
  readonly attempt: number
}

/** Gets tokens for one endpoint, on every transport and revision. A `PlugboardError` that it throws is shown as it is. */
export interface Authorizer {
  /** The bearer token for the next request. It is asked before each one, so it must be cheap. */
  token(): Promise<string | undefined>
  /** Resolves to whether the request is worth sending again. */
  answer(challenge: Challenge): Promise<boolean>
}

/** The authorizer of an endpoint that has no `Authorization` header of its own. */
export function authorizerFor({ settings, diagnostics, url }: Endpoint): Authorizer | undefined {
  const provider = authProviderFor(settings)
  if (!provider) return undefined
  return {
    async token() {
      const token = (await provider.tokens())?.access_token
      if (token) diagnostics.secrets.add(token)
      return token
    },
    async answer({ status, header = '', attempt }) {
      if (status !== 401 || attempt > 0) return false
      const { auth, extractWWWAuthenticateParams } = await import('@modelcontextprotocol/sdk/client/auth.js')
      const refusal = new Response(null, { status, headers: { 'www-authenticate': header } })
      const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(refusal)
      if ((await auth(provider, { serverUrl: url, resourceMetadataUrl, scope })) === 'AUTHORIZED') return true
      throw new PlugboardError('LOGIN_REQUIRED', `${diagnostics.subject} needs a login. Finish your provider's flow.`)
    },
  }
}
