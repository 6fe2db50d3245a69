import { byIdentity, distinct } from '../identity.js'
import type { NamedTool, NamingStrategy, RawTool } from '../strategy.js'
import { counted, TAG_LENGTH, tagOf } from '../tag.js'

const MAX_LENGTH = 128
const MAX_KEY = MAX_LENGTH - '__'.length
const MAX_STEM = MAX_KEY - TAG_LENGTH

interface Draft extends RawTool {
  namespace: string
  localName: string
}

/** Codex's names: at most 128 characters, decided over the whole catalog, so a new server can rename another's tools. */
export const codex: NamingStrategy = Object.freeze({ id: 'codex', maxLength: MAX_LENGTH, assign })

function assign(tools: readonly RawTool[]): NamedTool[] {
  const drafts = distinct(tools).map(({ server, tool }) => {
    const cleaned = clean(server)
    return {
      server,
      tool,
      namespace: cleaned.startsWith('mcp__') ? cleaned : `mcp__${cleaned}`,
      localName: clean(tool),
    }
  })
  for (const group of groups(drafts, (draft) => draft.namespace)) {
    if (group.every((draft) => draft.server === group[0]?.server)) continue
    for (const draft of group) {
      const tag = tagOf('sha1', `${draft.server}\0${draft.server}\0`)
      draft.namespace = draft.namespace.endsWith('__')
        ? `${draft.namespace.slice(0, -2)}${tag}__`
        : draft.namespace + tag
    }
  }
  for (const group of groups(drafts, (draft) => `${draft.namespace} ${draft.localName}`)) {
    if (group.length > 1) for (const draft of group) draft.localName += tagOf('sha1', identity(draft))
  }
  const keys = new Set<string>()
  const sorted = drafts.map((draft) => ({ draft, bytes: Buffer.from(identity(draft)) }))
  for (const { draft } of sorted.sort((a, b) => a.bytes.compare(b.bytes) || byIdentity(a.draft, b.draft))) {
    const { namespace, localName } = draft
    let key = namespace + localName
    for (let attempt = 0; key.length > MAX_KEY || keys.has(key); attempt++) {
      draft.namespace = namespace.slice(0, MAX_STEM)
      draft.localName =
        localName.slice(0, MAX_STEM - draft.namespace.length) + tagOf('sha1', counted(identity(draft), attempt))
      key = draft.namespace + draft.localName
    }
    keys.add(key)
  }
  return drafts.map((draft) => ({
    ...draft,
    name: `${draft.namespace.replace(/_+$/, '')}__${draft.localName.replace(/^_+/, '')}`,
  }))
}

function groups(drafts: Draft[], keyOf: (draft: Draft) => string): Iterable<Draft[]> {
  const found = new Map<string, Draft[]>()
  for (const draft of drafts) {
    const key = keyOf(draft)
    if (!found.get(key)?.push(draft)) found.set(key, [draft])
  }
  return found.values()
}

function clean(text: string): string {
  return text.replace(/\W/gu, '_') || '_'
}

function identity({ server, tool }: RawTool): string {
  return `${server}\0${server}\0\0${tool}\0${tool}`
}
