/**
 * How to import the running copy of each entry point. Literal imports let an application's bundler see them.
 * This package can name only those above it, so the build lists them all in this file's place.
 */
export const running: Record<string, () => Promise<object>> = {
  plugboard: () => import('@plugboard/core'),
  'plugboard/naming': () => import('@plugboard/naming'),
  'plugboard/mcp-client': () => import('@plugboard/mcp-client'),
  'plugboard/config': () => import('../index.ts'),
}
