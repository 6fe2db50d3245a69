import { usageError } from '../command.ts'

/** A command line, taken a word at a time. A word with spaces is in quotes; nothing is expanded. */
export class Words {
  #rest: string

  constructor(line: string) {
    this.#rest = line.trim()
  }

  /** What has not been taken yet, as it was typed. */
  get rest(): string {
    return this.#rest
  }

  /** Takes the next word, if there is one. */
  next(): string | undefined {
    if (this.#rest === '') return undefined
    const [whole] = /^(?:"[^"]*"|'[^']*'|[^\s"'])+(?=\s|$)/.exec(this.#rest) ?? []
    if (whole === undefined) throw usageError('A quote is not closed.')
    this.#rest = this.#rest.slice(whole.length).trimStart()
    return whole.replace(/"([^"]*)"|'([^']*)'/g, '$1$2')
  }

  /** What is left, as JSON text. It needs no quotes, but may have the single ones that other shells would. */
  json(): string | undefined {
    return this.#rest.replace(/^'(.*)'$/s, '$1') || undefined
  }

  /** Takes every word that is left. */
  all(): string[] {
    const words: string[] = []
    for (let word = this.next(); word !== undefined; word = this.next()) words.push(word)
    return words
  }
}

/** `word` as it must be typed. */
export function quoted(word: string): string {
  return /[\s"']/.test(word) ? `"${word.replaceAll('"', `"'"'"`)}"` : word
}
