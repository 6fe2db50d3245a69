// npm run bench -- [--rows PATTERN] [--rounds N] [--table peers|scale]
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { install, node } from './arena.js'
import { comparePeers } from './peers.js'

const { values } = parseArgs({
  options: {
    rows: { type: 'string', default: '' },
    rounds: { type: 'string', default: '5' },
    table: { type: 'string' },
  },
})
const wanted = new RegExp(values.rows, 'i')
const rounds = Number(values.rounds)

install()
const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()
console.log(`Node ${version}, ${cpus().length} cores of ${cpus()[0]?.model}, medians of ${rounds} rounds\n`)
if (values.table !== 'scale') comparePeers(wanted, rounds)
