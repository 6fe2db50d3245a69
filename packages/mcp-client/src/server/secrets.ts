import { unescape as decode } from 'node:querystring'
import type { Settings } from '../config.ts'
import { environmentFor } from '../stdio/environment.ts'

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

/** Arguments without the parts that look secret. */
export function publicArguments(args: readonly string[]): string[] {
  const secrets = secretsIn(args)
  return args.map((arg) => secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), arg))
}

/** The passwords of URLs, and the values in `--api-key V`, `TOKEN=V`, `?key=V` and `Authorization: V`. */
function secretsIn(args: readonly string[]): string[] {
  return args.flatMap((arg, index) => {
    const setting = args[index - 1]?.startsWith('-') && !arg.startsWith('-') ? `${args[index - 1]}=${arg}` : arg
    const [, value] = /(?:key|token|secret|password|authorization)(?:=|: )([^&]{6,})/i.exec(setting) ?? []
    return [...(value ? [value] : []), ...passwordIn(arg)]
  })
}

function passwordIn(text: string): string[] {
  const [, password] = /:\/\/[^/:@]*:([^/]+)@/.exec(text) ?? []
  return password ? [password, decode(password)] : []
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
    for (const secret of [...Object.values(environmentFor(env)).flatMap(passwordIn), ...secretsIn(args)])
      this.add(secret)
  }

  /** Hides `value` from now on. */
  add(value: string, name = 'secret'): void {
    const minimum = TELLING_NAME.test(name) ? 3 : MIN_LENGTH
    const credentials = value.replace(/^(bearer|basic|token) +/i, '')
    // Line by line, since a key file may be echoed in part; and in pieces that a pattern can hold.
    for (const part of `${value}\n${credentials}`.matchAll(/.{1,1000}/g).map(([line]) => line.trim())) {
      if (part.length < minimum || this.#forms.has(part)) continue
      const encoded = encodeURIComponent(part.toWellFormed())
      for (const form of [part, JSON.stringify(part).slice(1, -1), encoded]) {
        this.#forms.add(form)
        this.longest = Math.max(this.longest, form.length)
      }
      this.#pattern = undefined
    }
  }

  /** Replaces each secret in `text`: with `***`, or with what `standIn` makes of it. */
  scrub(text: string, standIn: (secret: string, at: number) => string = () => MASK): string {
    if (this.#forms.size === 0) return text
    this.#pattern ??= new RegExp(
      this.list()
        .sort((a, b) => b.length - a.length)
        .map(RegExp.escape)
        .join('|'),
      'g',
    )
    return text.replace(this.#pattern, standIn)
  }

  /** Scrubs text whose start was cut off. The cut may have gone through a secret, so a secret's length is dropped. */
  scrubEnd(text: string): string {
    let start = this.longest
    this.scrub(text, (secret, at) => {
      if (at < this.longest) start = Math.max(start, at + secret.length)
      return secret
    })
    return this.scrub(text.slice(start))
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
