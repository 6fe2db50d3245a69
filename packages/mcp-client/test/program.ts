import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'

const programFile = (name: string) => join(import.meta.dirname, 'programs', `${name}.ts`)

/** Starts a file of programs/, after those in `preload`, and resolves at the first line of JSON that it prints. */
export async function run(name: string, configs: object[], preload: string[] = []) {
  const imports = preload.flatMap((file) => ['--import', programFile(file)])
  const args = ['--expose-gc', ...imports, programFile(name), JSON.stringify(configs)]
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'], detached: true })
  const exited = once(child, 'exit')
  onTestFinished(() => void child.kill('SIGKILL'))
  const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next()
  return { child, exited, report: JSON.parse(value) }
}
