import { defineConfig } from 'vitest/config'

// The shared config, on this folder's files. The mode is `test`, or `measure`.
export default defineConfig(({ mode }) => ({
  test: {
    fileParallelism: false,
    projects: [
      { extends: '../../../vitest.config.ts', root: import.meta.dirname, test: { include: [`*.${mode}.ts`] } },
    ],
  },
}))
