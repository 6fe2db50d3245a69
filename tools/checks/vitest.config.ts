import { defineConfig } from 'vitest/config'

// The shared config, with one tarball for all the tests and the time that an install may take.
export default defineConfig({
  test: {
    projects: [
      {
        extends: '../../vitest.config.ts',
        root: import.meta.dirname,
        test: { globalSetup: 'test/pack.ts', testTimeout: 600_000, hookTimeout: 600_000 },
      },
    ],
  },
})
