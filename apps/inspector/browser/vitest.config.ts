import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

// The shared config, on this folder's files. The mode is `test`, or `measure`.
export default defineConfig(({ mode }) => ({
  test: {
    fileParallelism: false,
    projects: [
      {
        extends: fileURLToPath(new URL('../../../vitest.config.ts', import.meta.url)),
        // This adds to the shared `include`, which finds nothing under this root.
        test: { name: 'browser', root: fileURLToPath(new URL('.', import.meta.url)), include: [`*.${mode}.ts`] },
      },
    ],
  },
}))
