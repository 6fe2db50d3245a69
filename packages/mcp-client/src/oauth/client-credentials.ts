import type { OAuthClientProvider, StoredOAuthTokens } from '@modelcontextprotocol/client'
import type { OAuthConfig } from '../config.ts'

function noPerson(): never {
  throw new Error('The grant client_credentials has no login page.')
}

/** A provider that keeps its token in memory. The SDK's own writes to the console when it is given no issuer. */
export function clientCredentials({ clientId = '', clientSecret, scope, issuer }: OAuthConfig): OAuthClientProvider {
  let tokens: StoredOAuthTokens | undefined
  return {
    redirectUrl: undefined,
    clientMetadata: { redirect_uris: [], grant_types: ['client_credentials'], scope },
    sdkLogger: { warn() {} },
    clientInformation(context) {
      // The SDK sends the secret to no issuer but the one that is named here.
      issuer ??= context?.issuer
      return { client_id: clientId, client_secret: clientSecret, issuer }
    },
    prepareTokenRequest: (wanted) =>
      new URLSearchParams({ grant_type: 'client_credentials', ...(wanted && { scope: wanted }) }),
    tokens: () => tokens,
    saveTokens(issued) {
      tokens = issued
    },
    redirectToAuthorization: noPerson,
    saveCodeVerifier: noPerson,
    codeVerifier: noPerson,
  }
}
