import { homedir } from 'node:os'
import { basename, resolve, sep } from 'node:path'
import { messageOf } from '@plugboard/core'
import type { Field } from '../read/field.ts'
import type { Dialect } from './dialect.ts'

/** All that a config can read outside itself. A review gives one that only takes notes, and so misses nothing. */
export interface Outside {
  /** `fallback` is what the file gives for an unset variable: a review shows it. */
  variable(name: string, fallback?: string): string | undefined
  file(path: string): Promise<string>
  /** `declaration` is the input's entry in VS Code's `inputs`, if it has one. */
  input(id: string, from: string, declaration: Field | undefined): Promise<string | undefined>
}

const BRACED = /\$\{(?<body>[^{}]*)\}/
const SYNTAX = {
  plugboard: new RegExp(`(?<escaped>\\$\\$\\{)|${BRACED.source}`, 'g'),
  common: new RegExp(BRACED, 'g'),
  vscode: new RegExp(BRACED, 'g'),
  gemini: new RegExp(BRACED, 'g'),
  geminiRecord: new RegExp(`${BRACED.source}|\\$(?<bare>[A-Za-z_]\\w*)`, 'g'),
  opencode: /\{(?<body>(?:env|file):[^{}]+)\}/g,
  codex: /(?!)/g,
}

/** Fills in the variables of one server or plugin. */
export class Variables {
  readonly dialect: Dialect
  readonly outside: Outside
  readonly entry: string

  constructor(dialect: Dialect, outside: Outside, entry: string) {
    this.dialect = dialect
    this.outside = outside
    this.entry = entry
  }

  /** `inRecord`: the field is a value of `env` or `headers`, where Gemini CLI also takes a bare `$NAME`. */
  async expand(field: Field, inRecord = false): Promise<string> {
    const { format } = this.dialect
    const text = field.scalar()
    let expanded = ''
    let end = 0
    for (const match of text.matchAll(SYNTAX[format === 'gemini' && inRecord ? 'geminiRecord' : format])) {
      const { escaped, body, bare } = match.groups ?? {}
      const value = escaped ? '${' : await this.#lookUp(body ?? bare ?? '', field)
      expanded += text.slice(end, match.index) + (value ?? match[0])
      end = match.index + match[0].length
    }
    return expanded + text.slice(end)
  }

  /** Any JSON value, with every string in it expanded. */
  async expandAll(field: Field): Promise<unknown> {
    if (typeof field.value === 'string') return this.expand(field)
    if (!field.given || typeof field.value !== 'object') return field.value
    const entries: [string, unknown][] = []
    for (const part of field.isObject ? field.members() : field.items()) {
      entries.push([part.key, await this.expandAll(part)])
    }
    return field.isObject ? Object.fromEntries(entries) : entries.map(([, value]) => value)
  }

  /** A path, from the file's base or from `~`. */
  path(path: string): string {
    return /^~($|[/\\])/.test(path) ? homedir() + path.slice(1) : resolve(this.dialect.base, path)
  }

  required(name: string, field: Field): string {
    const value = this.outside.variable(name)
    if (value !== undefined) return value
    throw field.error(`needs the variable ${name}, which is not set. Set it and try again.`, 'VARIABLE_UNSET')
  }

  async file(path: string, field: Field): Promise<string> {
    try {
      return await this.outside.file(this.path(path))
    } catch (thrown) {
      throw field.error(`names a file that is of no use. ${messageOf(thrown)}`, 'CONFIG_UNREADABLE')
    }
  }

  /** Nothing for text that is no variable, such as a shell's `${1}`. */
  async #lookUp(body: string, field: Field): Promise<string | undefined> {
    const { format, project: workspace = process.cwd() } = this.dialect
    if (body === 'userHome') return homedir()
    if (body === 'workspaceFolder') return workspace
    if (body === 'workspaceFolderBasename') return basename(workspace)
    if (body === 'pathSeparator' || body === '/') return sep
    if (body.startsWith('input:')) return this.#input(body.slice('input:'.length), field)
    if (format === 'opencode' && body.startsWith('file:')) {
      return (await this.file(body.slice('file:'.length), field)).trim()
    }

    const [, name, fallback] = /^(?:env:)?([A-Za-z_]\w*)(?::-(.*))?$/s.exec(body) ?? []
    if (name !== undefined && fallback === undefined) return this.required(name, field)
    if (name !== undefined) return this.outside.variable(name, fallback) || fallback
    if (!/^(command|config|workspaceFolder):/.test(body)) return undefined
    throw field.error('uses a variable that only VS Code knows. Write its value instead.', 'CONFIG_UNSUPPORTED')
  }

  async #input(id: string, field: Field): Promise<string> {
    const declaration = this.dialect.inputs.items().find((input) => input.at('id').value === id)
    if (declaration?.at('type').value === 'command') {
      throw declaration.error('runs a command of VS Code. Use an environment variable instead.', 'CONFIG_UNSUPPORTED')
    }
    const value = await this.outside.input(id, this.entry, declaration)
    if (value !== undefined) return value
    const remedy = 'Answer at a terminal, or use an environment variable instead.'
    throw field.error(`needs the input "${id}", which was not given. ${remedy}`, 'VARIABLE_UNSET')
  }
}
