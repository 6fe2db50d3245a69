import { PlugboardError } from '@plugboard/naming'
import type { ExitCode } from './exit.ts'

/** One `--option`. It is a flag unless it has a `value`, which is the placeholder that `--help` shows. */
interface Option {
  readonly help: string
  readonly value?: string
  readonly short?: string
  readonly multiple?: true
}

/** A command's options, by their long names. */
export type Options = Readonly<Record<string, Option>>

/** What the user gave for each option: a flag is a boolean, and an option that can repeat is always an array. */
export type Values<Declared extends Options> = {
  readonly [Name in keyof Declared]: Declared[Name] extends { multiple: true }
    ? string[]
    : Declared[Name] extends { value: string }
      ? string | undefined
      : boolean
}

/** One declaration, from which come both a command's parser and its `--help`. */
export interface Command<Declared extends Options = Options> {
  /** Its arguments, as `--help` shows them: `NAME [JSON]`. Without this it takes none. */
  readonly usage?: string
  /** How many arguments it takes. By default any number, if it has a `usage`. */
  readonly arity?: readonly [least: number, most: number]
  /** What `--help` says after the summary. */
  readonly details?: string
  readonly examples?: readonly string[]
  readonly options: Declared
  /** The process exits when this settles, after every host is disposed. What it throws is printed. */
  run(options: Values<Declared>, args: string[]): Promise<ExitCode | void>
}

/** Types `run` from the options. */
export function defineCommand<const Declared extends Options>(command: Command<Declared>): Command {
  return command as unknown as Command
}

/** The `--json` option. */
export const jsonOption = { json: { help: 'Print the result as JSON' } } as const

/** A mistake on the command line, which exits with 2. */
export function usageError(message: string): PlugboardError {
  return new PlugboardError('INVALID_USAGE', message)
}

/** The value of `--name`, as a whole number within bounds. */
export function wholeNumber(
  name: string,
  text: string | undefined,
  least = 1,
  most = 2_147_483_647,
): number | undefined {
  if (text === undefined) return undefined
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw usageError(`--${name} must be a whole number from ${least} to ${most}, and is "${text}".`)
}

/** The entry of `table` that the user named. `what` is what the error calls one: `naming strategy`. */
export function oneOf<Entry>(what: string, table: Readonly<Record<string, Entry>>, name: string): Entry {
  if (Object.hasOwn(table, name)) return table[name] as Entry
  throw usageError(`There is no ${what} "${name}". Choose from ${Object.keys(table).join(', ')}.`)
}
