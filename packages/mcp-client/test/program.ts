import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { tempDir } from '@plugboard/fixtures'
import { build } from 'esbuild'
import { onTestFinished } from 'vitest'

/** Bundles a file of programs/ as Plugboard is shipped: split at each dynamic import. */
export async function bundle(name: string) {
  const folder = tempDir()
  const { metafile } = await build({
    entryPoints: [join(import.meta.dirname, 'programs', `${name}.ts`)],
    absWorkingDir: folder,
    outdir: '.',
    outExtension: { '.js': '.mjs' },
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
    bundle: true,
    splitting: true,
    metafile: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
  })

  /** Starts it, and resolves at the first line of JSON that it prints. */
  async function run(configs: object[]) {
    const args = ['--expose-gc', join(folder, `${name}.mjs`), JSON.stringify(configs)]
    const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'], detached: true })
    const exited = once(child, 'exit')
    onTestFinished(() => void child.kill('SIGKILL'))
    const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next()
    return { child, exited, report: JSON.parse(value) }
  }
  return { folder, chunks: metafile.outputs, run }
}
