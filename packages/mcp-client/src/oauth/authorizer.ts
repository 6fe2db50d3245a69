import type { Endpoint } from '../http/endpoint.ts'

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

/** Gets tokens for one endpoint, on every transport and revision. */
export interface Authorizer {
  /** The bearer token for the next request. It is asked before each one, so it must be cheap. */
  token(): Promise<string | undefined> | undefined
  /** Resolves to whether the request is worth sending again. */
  answer(challenge: Challenge): Promise<boolean>
}

/** The authorizer of an endpoint that has no `Authorization` header. It loads no OAuth code until that is needed. */
export function authorizerFor(endpoint: Endpoint): Authorizer | undefined {
  const { oauth } = endpoint.settings
  if (oauth === false) return undefined
  const load = async (): Promise<Authorizer> =>
    typeof oauth === 'object' && (oauth.provider || oauth.grant === 'client_credentials')
      ? (await import('./provider.ts')).providerAuthorizer(endpoint)
      : (await import('./stored.ts')).storedAuthorizer(endpoint)
  let loaded: Promise<Authorizer> | undefined
  const needed = (): Promise<Authorizer> => (loaded ??= load())
  return {
    token: () => (oauth ? needed() : loaded)?.then((authorizer) => authorizer.token()),
    async answer(challenge) {
      // Any other 403 is a refusal that no token would change.
      if (challenge.status === 403 && !/insufficient_scope/.test(challenge.header ?? '')) return false
      return (await needed()).answer(challenge)
    },
  }
}
