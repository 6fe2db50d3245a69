import { type BuildFailure, type BuildOptions, type BuildResult, build, stop } from 'esbuild'

type InMemory = BuildOptions & { write: false; metafile: true }

let restarts = 0

/**
 * Runs a build. A terminal's Ctrl-C goes to our whole process group, and so ends esbuild's process even where we live
 * on. esbuild starts another only after `stop`, which is for a dead process alone: the application may share it.
 */
export async function runEsbuild(options: InMemory): Promise<BuildResult<InMemory>> {
  const before = restarts
  try {
    return await build(options)
  } catch (thrown) {
    if (firstError(thrown)) throw thrown
    if (restarts === before) {
      restarts++
      await stop()
    }
    return build(options)
  }
}

/** What esbuild found wrong with the code, if that is why it failed. */
export function firstError(thrown: unknown): BuildFailure['errors'][number] | undefined {
  return (thrown as Partial<BuildFailure>).errors?.[0]
}
