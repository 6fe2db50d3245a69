// Runs the tests again, on Node 22.
import { execFileSync } from 'node:child_process'
import { delimiter, dirname } from 'node:path'
import { installApart, strangersEnv } from '@plugboard/fixtures/apart'
import { root } from '@plugboard/packaging/workspace'

const env = { ...strangersEnv(), PATH: dirname(installApart('node').node) + delimiter + process.env.PATH }
execFileSync('node', ['--version'], { env, stdio: 'inherit' })
execFileSync('npm', ['test'], { cwd: root, env, stdio: 'inherit' })
