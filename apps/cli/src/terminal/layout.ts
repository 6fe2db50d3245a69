import { createRequire } from 'node:module'
import { stripVTControlCharacters } from 'node:util'

let stringWidth: ((text: string) => number) | undefined

const graphemes = (text: string): string[] =>
  isAscii(text) ? [...text] : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)

const isAscii = (text: string): boolean => /^[ -~]*$/.test(text)

/** The columns that `text` takes: two for a CJK character, none for a colour. */
export function widthOf(text: string): number {
  const plain = stripVTControlCharacters(text)
  if (isAscii(plain)) return plain.length
  // Its Unicode patterns are slow to compile, and most output never needs them.
  stringWidth ??= createRequire(import.meta.url)('string-width').default as (text: string) => number
  return stringWidth(plain)
}

/** The width to lay output out for: the terminal's, or else COLUMNS, or else 80. */
export function screenWidth(stream: NodeJS.WriteStream = process.stdout): number {
  return Math.max(stream.columns || Number(process.env.COLUMNS) || 80, 40)
}

/** Breaks uncoloured text into pieces of at most `width` columns, and loses none of it. */
export function fold(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text]
  const pieces: string[] = []
  let piece = ''
  let used = 0
  for (const grapheme of graphemes(text)) {
    const columns = widthOf(grapheme)
    if (used + columns > width) {
      pieces.push(piece)
      piece = ''
      used = 0
    }
    piece += grapheme
    used += columns
  }
  return [...pieces, piece]
}

/** Breaks uncoloured prose between words, into lines of at most `width` columns that start with `indent`. */
export function wrap(text: string, width: number, indent = ''): string[] {
  const room = width - indent.length
  const lines: string[] = []
  for (const word of text.split(' ').flatMap((each) => fold(each, room))) {
    const last = lines.at(-1)
    if (last !== undefined && widthOf(`${last} ${word}`) <= room) lines[lines.length - 1] = `${last} ${word}`
    else lines.push(word)
  }
  return lines.map((line) => indent + line)
}

/** Uncoloured text, cut to `width` columns. */
export function clip(text: string, width: number): string {
  const start = text.slice(0, width * 4)
  return start === text && widthOf(text) <= width ? text : `${fold(start, width - 1)[0]}…`
}

/** `text` with spaces after it, up to `width` columns. */
export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(width - widthOf(text), 0))
}

/** The columns that the widest of `texts` takes. */
export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0)
}

/** Lines up rows of cells, which must be printable already. */
export function table(rows: readonly (readonly string[])[], indent = ''): string[] {
  const widths = rows[0]?.map((_, column) => widest(rows.map((row) => row[column] ?? ''))) ?? []
  return rows.map((row) => (indent + row.map((cell, column) => pad(cell, widths[column] ?? 0)).join('  ')).trimEnd())
}

/** `1 tool`, `1,000 tools`. */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`
}
