import { homedir } from 'node:os'
import { basename, dirname } from 'node:path'
import type { Field } from '../read/field.ts'

/** Whose file it is. `common` is the `mcpServers` JSON of Claude Code, Claude Desktop, Cursor and many more. */
type Format = 'plugboard' | 'common' | 'vscode' | 'gemini' | 'codex' | 'opencode'

/** How to read one file. */
export interface Dialect {
  readonly format: Format
  /** The object that holds the servers. */
  readonly servers: Field
  /** The list that declares what `${input:id}` asks for. */
  readonly inputs: Field
  /** What relative paths refer to. */
  readonly base: string
  /** The project that the file belongs to, where its servers start. A user's own file serves any, and has none. */
  readonly project: string | undefined
}

export const OWN_KEYS: readonly string[] = ['naming', 'plugins', 'rules']
const OWN_NAME = /(^|\.)plugboard\.jsonc?$/
const OTHERS_NAME = /^(\.mcp|\.claude|claude_desktop_config|settings|opencode)\.jsonc?$/
const PRODUCT_FOLDER = /^\.(cursor|vscode|gemini|codex)$/

export function dialectOf(root: Field): Dialect {
  const { path } = root.document
  const folder = dirname(path)
  const nested = PRODUCT_FOLDER.test(basename(folder))
  const base = nested ? dirname(folder) : folder
  const [format, servers] = recognise(root, basename(path), nested)
  const inProject = format === 'plugboard' || basename(path) === '.mcp.json' || (nested && base !== homedir())
  const inputs = (servers.keys.length > 1 ? root.at('mcp') : root).at('inputs')
  return { format, servers, inputs, base, project: inProject ? base : undefined }
}

/** By name where the name tells, and otherwise by shape, since people copy these files under other names. */
function recognise(root: Field, name: string, nested: boolean): [Format, Field] {
  const common = root.at('mcpServers')
  const mcp = root.at('mcp')
  if (/\.toml$/i.test(name)) return ['codex', root.at('mcp_servers')]

  const schema = root.at('$schema').value
  const hasOwnKeys =
    typeof root.at('naming').value === 'string' ||
    Array.isArray(root.at('plugins').value) ||
    root.at('rules').isObject ||
    (typeof schema === 'string' && schema.endsWith('plugboard.schema.json'))
  if (OWN_NAME.test(name) || (hasOwnKeys && !nested && !OTHERS_NAME.test(name))) return ['plugboard', common]

  const hasGeminiLists = ['allowed', 'excluded'].some((key) => Array.isArray(mcp.at(key).value))
  if (common.given || hasGeminiLists) {
    const hasGeminiKeys = (server: Field): boolean =>
      ['httpUrl', 'includeTools', 'excludeTools'].some((key) => server.at(key).given)
    const isGemini = name === 'settings.json' || hasGeminiLists || common.members().some(hasGeminiKeys)
    return [isGemini ? 'gemini' : 'common', common]
  }
  if (root.at('servers').given) return ['vscode', root.at('servers')]
  if (name === 'settings.json' && mcp.at('servers').given) return ['vscode', mcp.at('servers')]
  return mcp.given ? ['opencode', mcp] : ['common', common]
}
