import { defineConfig } from 'vitest/config'

// The shared config, with tsconfig's paths: they lead `plugboard` to the workspace's sources, so no build is needed.
export default defineConfig({
  test: {
    projects: [{ extends: '../../vitest.config.ts', root: import.meta.dirname, resolve: { tsconfigPaths: true } }],
  },
})
