// Runs the official client suite against the built package. Arguments go to the suite in place of the two requirement sets.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const SUITE = '0.2.0-alpha.12'
const NODE = '22.24.0'
const REVISIONS = ['2025-11-25', '2026-07-28']
/** The requirements run these without scoring them. They pass, so they are held to it in runs of their own. */
const EXTRAS = ['auth/client-credentials-basic', 'auth/client-credentials-jwt', 'json-schema-2020-12-preservation']

const root = fileURLToPath(new URL('..', import.meta.url))
const folder = join(root, '.suite', `${SUITE}-${NODE}`)
const node = join(folder, 'node_modules/node/bin/node')
const suite = join(folder, 'node_modules/@modelcontextprotocol/conformance/dist/index.js')

/** Installs apart from the workspace, so that nothing else pays for a second Node. */
function install() {
  const dependencies = { '@modelcontextprotocol/conformance': SUITE, node: NODE }
  mkdirSync(folder, { recursive: true })
  // The package `node` gets its binary in an install script, which is the only one that is run.
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, dependencies, allowScripts: { node: true } }),
  )
  const npm = (...args) =>
    execFileSync('npm', [...args, '--prefix', folder, '--loglevel=error'], { cwd: folder, stdio: 'inherit' })
  npm('install', '--ignore-scripts', '--no-audit', '--no-fund')
  npm('rebuild', 'node', '--ignore-scripts=false')
}

function passes(args) {
  // The suite splits its command at spaces, so the driver's path is relative, and the driver runs on the Node in PATH.
  const command = [suite, 'client', '--command', 'node src/driver.js', '--timeout', '120000', ...args]
  return spawnSync(node, command, { cwd: root, stdio: 'inherit' }).status === 0
}

if (!existsSync(node) || !existsSync(suite)) install()
const given = process.argv.slice(2)
const all = [...EXTRAS.map((name) => ['--scenario', name]), ...REVISIONS.map((name) => ['--requirements', name])]
const failed = (given.length > 0 ? [given] : all).filter((args) => !passes(args))
for (const args of failed) console.error(`Failed: ${args.join(' ')}`)
process.exitCode = failed.length > 0 ? 1 : 0
