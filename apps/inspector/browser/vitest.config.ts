import { defineConfig } from 'vitest/config'
import shared from '../../../vitest.config.js'

// The mode is `test`, or `measure`.
export default defineConfig(({ mode }) => ({
  ...shared,
  test: { ...shared.test, include: [`browser/*.${mode}.ts`], fileParallelism: false },
}))
