// npm run bench -- [--rows PATTERN] [--rounds N] [--table peers|scale]
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { prepare } from './arena.ts'
import { comparePeers } from './peers.ts'
import { measureScale } from './scale.ts'

const { values } = parseArgs({
  options: {
    rows: { type: 'string', default: '' },
    rounds: { type: 'string', default: '5' },
    table: { type: 'string' },
  },
})
const wanted = new RegExp(values.rows, 'i')
const rounds = Number(values.rounds)

prepare()
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, medians of ${rounds} rounds`)
if (values.table !== 'scale') comparePeers(wanted, rounds)
if (values.table !== 'peers') measureScale(wanted, rounds)
