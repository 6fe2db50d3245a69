import { measure } from './arena.ts'
import { type Contender, PEERS, ROWS, type Row, type Target } from './rows.ts'
import { cell, explainFailure, figure, median, printRow, type Samples } from './samples.ts'

const CONTENDERS: Contender[] = ['plugboard', ...PEERS, 'floor']

/** Measures Plugboard beside its peers, and prints the table. */
export function comparePeers(wanted: RegExp, rounds: number): void {
  printRow(['Work', ...CONTENDERS, 'Times as good as (target)'], { heading: true })
  for (const row of ROWS.filter(({ title }) => wanted.test(title))) {
    const scores = play(row, rounds)
    const verdicts = row.targets.map((target) => verdict(row, target, scores))
    printRow([row.title, ...CONTENDERS.map((who) => cell(scores.get(who))), verdicts.join('; ')])
    for (const [who, samples] of scores) explainFailure(who, samples)
  }
}

function play(row: Row, rounds: number): Map<Contender, Samples> {
  const players = row.only ?? CONTENDERS
  const once = (who: Contender): number | Error => measure(['worker.js', who, JSON.stringify(row.work)], row)
  // A round that is thrown away fills the disk cache for everyone, and gives `lazy` its remembered list.
  if (row.work.measure === 'start') players.forEach(once)
  const scores = new Map(players.map((who) => [who, [] as Samples]))
  for (let round = 0; round < rounds; round++) {
    // Each round starts with the next contender, so that nobody always follows the same one.
    const first = round % players.length
    for (const who of [...players.slice(first), ...players.slice(0, first)]) scores.get(who)?.push(once(who))
  }
  return scores
}

function verdict({ higherIsBetter }: Row, { rival, times }: Target, scores: Map<Contender, Samples>): string {
  const ours = median(scores.get('plugboard'))
  const theirs = (rival === 'best peer' ? PEERS : [rival]).flatMap((who) => median(scores.get(who)) ?? [])
  if (ours === undefined || theirs.length === 0) return 'not measured'
  const ratio = higherIsBetter ? ours / Math.max(...theirs) : Math.min(...theirs) / ours
  return `${rival} ${figure(ratio)} (${ratio >= times ? '' : '**short of** '}${Number(times.toFixed(2))})`
}
