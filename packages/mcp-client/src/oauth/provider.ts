import type { OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js'
import type { Settings } from '../config.js'

/** The SDK's auth provider for a server over HTTP, if it has one. */
export function authProviderFor({ oauth }: Settings): OAuthClientProvider | undefined {
  return typeof oauth === 'object' ? (oauth.provider as OAuthClientProvider | undefined) : undefined
}
