import { readFileSync } from 'node:fs'
import { build } from 'esbuild'

const preactLicence = readFileSync(new URL('LICENSE', import.meta.resolve('preact/package.json')), 'utf8')

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['page/index.html', 'page/icon.svg', 'page/main.tsx', 'page/main.css'],
  loader: { '.html': 'copy', '.svg': 'copy' },
  outdir: 'assets/inspector',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2024',
  // esbuild does not know the workspace's `target`, and has no use for it.
  logOverride: { 'tsconfig.json': 'silent' },
  banner: { js: `/*! Includes Preact.\n\n${preactLicence}*/` },
})
