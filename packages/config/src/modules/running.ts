/**
 * How to import the running copy of each entry point. Literal imports let an application's bundler see them.
 * The build adds the entry points of the packages that come after this one; see tools/packaging/src/running.ts.
 */
export const running: Record<string, () => Promise<object>> = {
  plugboard: () => import('@plugboard/core'),
  'plugboard/naming': () => import('@plugboard/naming'),
  'plugboard/mcp-client': () => import('@plugboard/mcp-client'),
  'plugboard/config': () => import('../index.ts'),
}
