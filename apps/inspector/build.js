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
  target: 'es2023',
  banner: { js: `/*! Includes Preact.\n\n${preactLicence}*/` },
})
