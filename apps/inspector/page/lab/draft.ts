import type { Catalog, Draft, DraftServer } from '../../src/protocol.ts'

/** A server being edited. Its `tools` are the lines of its text box, so some may be empty. */
export interface Card extends DraftServer {
  readonly key: number
}

export interface Board extends Draft {
  readonly servers: readonly Card[]
}

let nextKey = 0

export function card(name: string, tools: readonly string[]): Card {
  return { key: nextKey++, name, tools, on: true }
}

/** One of each thing that the strategies disagree on. */
export function example(): Board {
  const servers = [
    card('github', ['create_issue', 'repos.list', 'list_secret_scanning_alerts_for_organization_repositories']),
    card('team-docs', ['search', '検索']),
    card('team_docs', ['search']),
    card('db', ['admin__reset']),
    card('db__admin', ['reset']),
  ]
  return { servers, reserved: [] }
}

export function fromCatalog({ tools }: Catalog): Board {
  const byServer = Map.groupBy(tools, ({ server }) => server)
  const namesOf = (server?: string) => byServer.get(server)?.map(({ tool }) => tool) ?? []
  return {
    servers: [...byServer.keys()].flatMap((server) => (server === undefined ? [] : card(server, namesOf(server)))),
    reserved: namesOf(undefined),
  }
}

export function draftOf({ servers, reserved }: Board): Draft {
  return { servers: servers.map(({ name, tools, on }) => ({ name, tools: tools.filter(Boolean), on })), reserved }
}
