import { defineConfig } from 'vitest/config'

// Every package runs its own tests with this one config.
export default defineConfig({
  oxc: { target: 'node26', decorator: { legacy: true } },
  test: {
    include: ['test/**/*.test.ts'],
    // Tests start real processes, on machines that may be busy.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
  },
})
