import { unescape as decode } from 'node:querystring'
import type { Settings } from '../config.js'
import { environmentFor } from '../stdio/environment.js'

/** Shorter values (`1`, `true`, `debug`) are everywhere in ordinary text, so they count only under a telling name. */
const MIN_LENGTH = 6
const TELLING_NAME = /key|token|secret|pass|auth|cred|pin$/i
const LIKE_A_KEY = /^(?=.*\d).{16,}$|^.{32,}$/
const MASK = '***'

/** A URL without the parts that may be secret. */
export function publicUrl(url: string | URL): string {
  const { origin, pathname } = new URL(url)
  return origin + pathname.replace(/[^/]+/g, (segment) => (LIKE_A_KEY.test(segment) ? MASK : segment))
}

/** The values in a server's config that must never be shown, in each form that the server may echo them. */
export class Secrets {
  readonly #forms = new Set<string>()
  #pattern: RegExp | undefined
  /** The length of the longest. */
  longest = 0

  constructor({ env = {}, headers = {}, url, oauth, command, args = [] }: Settings) {
    for (const [name, value] of Object.entries({ ...env, ...headers })) if (value) this.add(value, name)
    if (typeof oauth === 'object' && oauth.clientSecret) this.add(oauth.clientSecret)
    if (url) this.#addUrl(new URL(url))
    if (command === undefined) return
    // Proxy settings, and arguments such as a database's URL, may carry a password too.
    for (const value of [...Object.values(environmentFor(env)), ...args]) {
      const [, password] = /:\/\/[^/:@]*:([^/]+)@/.exec(value) ?? []
      if (password) for (const form of [password, decode(password)]) this.add(form)
    }
  }

  /** Hides `value` from now on. */
  add(value: string, name = 'secret'): void {
    const minimum = TELLING_NAME.test(name) ? 3 : MIN_LENGTH
    const credentials = value.replace(/^(bearer|basic|token) +/i, '')
    for (const part of [value, credentials, ...value.split('\n')].map((part) => part.trim())) {
      if (part.length < minimum) continue
      const encoded = encodeURIComponent(Buffer.from(part).toString())
      for (const form of [part, JSON.stringify(part).slice(1, -1), encoded]) {
        this.#forms.add(form)
        this.longest = Math.max(this.longest, form.length)
      }
    }
    this.#pattern = undefined
  }

  /** Replaces each secret in `text`: with `***`, or with what `standIn` makes of it. */
  scrub(text: string, standIn: (secret: string) => string = () => MASK): string {
    if (this.#forms.size === 0) return text
    this.#pattern ??= new RegExp(
      this.list()
        .sort((a, b) => b.length - a.length)
        .map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
        .join('|'),
      'g',
    )
    return text.replace(this.#pattern, standIn)
  }

  /** Every form, in an order that depends only on the config. */
  list(): string[] {
    return [...this.#forms]
  }

  #addUrl({ username, password, searchParams, pathname }: URL): void {
    if (username || password) {
      for (const form of [password || username, decode(password || username)]) this.add(form)
      this.add(Buffer.from(`${decode(username)}:${decode(password)}`).toString('base64'))
    }
    for (const [name, value] of searchParams) this.add(value || name, value ? name : '')
    for (const segment of pathname.split('/')) if (LIKE_A_KEY.test(segment)) this.add(segment)
  }
}
