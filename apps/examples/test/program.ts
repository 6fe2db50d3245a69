import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect } from 'vitest'

/** Runs an example as the README says to, and gives what it printed. It must exit by itself, with 0 and no warning. */
export async function outputOf(example: string): Promise<string> {
  const options = { cwd: new URL('..', import.meta.url), env: { ...process.env, FORCE_COLOR: '0' }, timeout: 50_000 }
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [`src/${example}/main.ts`], options)
  expect(stderr).not.toContain('Warning')
  return stdout
}
