/** The bridge's advice, up to where an option may go: before `--`, or else after the server's quoted name. */
const ADVICE = /\bplugboard login(?: (?!-- )(?:[\w@%+:,./-]|'[^']*'|\\')+|(?= -- ))/g

let options = ''

/** The bridge does not know which files a server came from, and `plugboard login` must be given the same ones. */
export async function rememberConfigFiles(files: readonly string[]): Promise<void> {
  const { quote } = await import('shlex')
  options = files.map((file) => ` --config ${quote(file)}`).join('')
}

/** `message`, with any advice to log in made into a command that works as it stands. */
export function withConfigOptions(message: string): string {
  return message.replace(ADVICE, (command) => command + options)
}
