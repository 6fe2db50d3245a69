import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type FetchLike,
} from '@modelcontextprotocol/client'
import { Fault } from '../fault.ts'
import type { Endpoint } from '../http/endpoint.ts'
import { publicUrl } from '../server/secrets.ts'
import { fetcherFor } from './requests.ts'
import type { Demand } from './store.ts'

/** The authorization server of an MCP server. Its last three fields are the options of the SDK's requests. */
export interface Authority {
  readonly issuer: string
  /** Whether either server published any metadata. If not, the endpoints are guesses. */
  readonly advertised: boolean
  /** Every scope that the MCP server knows. */
  readonly scope: string | undefined
  readonly metadata: AuthorizationServerMetadata | undefined
  readonly resource: string | undefined
  readonly fetchFn: FetchLike
}

/** What a `WWW-Authenticate` header asks for. */
export function demandIn(header = ''): Demand {
  // The SDK looks only at the first scheme.
  const headers = { 'www-authenticate': header.replace(/^.*?,\s*(?=bearer )/i, '') }
  const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(new Response(null, { headers }))
  return { metadataUrl: resourceMetadataUrl?.href, scope }
}

/** Finds who issues the endpoint's tokens. Throws if those would be tokens for some other server. */
export async function discover(
  { url, signal }: Endpoint,
  { metadataUrl }: Demand,
  pinned: string | undefined,
): Promise<Authority> {
  const fetchFn = fetcherFor(url, signal)
  const resourceMetadataUrl = metadataUrl ? new URL(metadataUrl) : undefined
  const found = await discoverOAuthServerInfo(url, { resourceMetadataUrl, fetchFn })
  const metadata = found.authorizationServerMetadata
  const { resource, scopes_supported: scopes } = found.resourceMetadata ?? {}
  if (resource && !checkResourceAllowed({ requestedResource: url, configuredResource: resource })) {
    throw new Fault('LOGIN_FAILED', `it asks for the tokens of another server, ${publicUrl(resource)}`, {
      remedy: 'If you trust that address, make it the `url`.',
    })
  }
  const issuer = metadata?.issuer ?? found.authorizationServerUrl
  if (pinned && new URL(pinned).href !== new URL(issuer).href) {
    throw new Fault('LOGIN_FAILED', `its authorization server is ${publicUrl(issuer)}, not \`oauth.issuer\``, {
      remedy: 'If you trust that one, register with it and change `oauth`.',
    })
  }
  return { issuer, advertised: Boolean(metadata ?? resource), scope: scopes?.join(' '), metadata, resource, fetchFn }
}
