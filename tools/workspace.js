// What the root's npm scripts run. It installs the workspace first, so a fresh clone needs only Node and npm.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const root = join(import.meta.dirname, '../')
const read = (file) => (existsSync(root + file) ? readFileSync(root + file, 'utf8') : undefined)
const [task, ...args] = process.argv.slice(2)

// The caller may be another package manager. If it is npm, its script runs without a shell on Windows too.
const caller = process.env.npm_execpath
const npm = caller?.endsWith('npm-cli.js') ? [process.execPath, caller] : ['npm']

/** Runs a workspace command and exits if it fails. `quiet` keeps its output back unless it does. */
function pnpm(words, { quiet = false } = {}) {
  // npm tells the scripts of `npm pack` and of a git install about its own flags, which the npx below must not obey.
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', npm_config_dry_run: 'false', npm_config_global: 'false' }
  const { packageManager } = JSON.parse(read('package.json'))
  const { status, error, stdout, stderr } = spawnSync(
    npm[0],
    [...npm.slice(1), 'exec', '--yes', '--prefer-offline', '--', packageManager, ...words],
    { cwd: root, env, stdio: quiet ? 'pipe' : 'inherit', maxBuffer: 2 ** 28 },
  )
  if (error) throw error
  if (status === 0) return
  if (quiet) process.stderr.write(`${stdout}${stderr}`)
  process.exit(status ?? 1)
}

// The lockfile is two YAML documents. The first pins pnpm itself, and an install keeps a copy of the second.
if (!read('pnpm-lock.yaml').endsWith(read('node_modules/.pnpm/lock.yaml'))) {
  console.error('Installing the workspace...')
  // Without --ignore-scripts, pnpm would run the root's `postprepare`, which is this script.
  pnpm(['install', '--frozen-lockfile', '--ignore-scripts', '--no-prod'], { quiet: true })
}

if (task === 'start' || task === 'build') {
  // Quiet, because stdout belongs to the command that follows, or to `npm pack`.
  pnpm(['exec', 'turbo', 'run', 'build'], { quiet: true })
} else {
  pnpm(['exec', 'turbo', 'run', task, '--concurrency=2', ...(args.length > 0 ? ['--', ...args] : [])])
}

if (task === 'start') {
  process.chdir(process.env.INIT_CWD ?? root)
  process.argv.splice(1, Infinity, `${root}dist/lib/plugboard.js`, ...(args.length > 0 ? args : ['demo']))
  await import('../dist/lib/plugboard.js')
}
