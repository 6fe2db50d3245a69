import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

// The shared config, on this folder's files. The mode is `test`, or `measure`.
export default defineConfig(({ mode }) => ({
  test: {
    fileParallelism: false,
    projects: [
      {
        extends: join(import.meta.dirname, '../../../vitest.config.ts'),
        // This adds to the shared `include`, which finds nothing under this root.
        test: { name: 'browser', root: import.meta.dirname, include: [`*.${mode}.ts`] },
      },
    ],
  },
}))
