/** Where plugins and the host report. `console` is one. */
export interface Logger {
  debug(message: string): void
  info(message: string): void
  warn(message: string): void
  error(message: string): void
}

// Control characters but tab and line feed, and the marks that reorder text on screen.
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu

/** Text that is safe to write to a terminal: control characters are spelled out, in JSON's `\u001b` form. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

function loggerOf(write: (level: keyof Logger, message: string) => void): Logger {
  return {
    debug: (message) => write('debug', message),
    info: (message) => write('info', message),
    warn: (message) => write('warn', message),
    error: (message) => write('error', message),
  }
}

/** The default logger. It drops `debug`, and indents later lines so that no message can pose as another. */
export const stderrLogger: Logger = loggerOf((level, message) => {
  if (level !== 'debug') process.stderr.write(`${level}: ${printable(message).replaceAll('\n', '\n  ')}\n`)
})

/** A logger that puts a plugin's id before each message. */
export function labelled(log: Logger, id: string): Logger {
  return loggerOf((level, message) => log[level](`[${id}] ${message}`))
}
