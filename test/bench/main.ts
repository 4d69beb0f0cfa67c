// `npm run bench [-- names]`. Prints a Markdown table, and exits 1 if a target is missed.
import assert from 'node:assert/strict'
import { availableParallelism, cpus } from 'node:os'
import { Rig } from '../rig/rig.ts'
import { changes } from './changes.ts'
import { claims } from './claims.ts'
import { contention } from './contention.ts'
import { delivery } from './delivery.ts'
import { history } from './history.ts'
import { installs } from './installs.ts'
import { limits } from './limits.ts'
import { lists } from './lists.ts'
import { live } from './live.ts'
import type { Measure, Row } from './measure.ts'
import { page } from './page.ts'
import { plans } from './plans.ts'
import { prefix } from './prefix.ts'
import { publishing } from './publishing.ts'
import { reads } from './reads.ts'
import { schemas } from './schemas.ts'
import { search } from './search.ts'
import { startUp } from './start-up.ts'
import { worktrees } from './worktrees.ts'

const MEASURES: Record<string, Measure> = {
  lists,
  reads,
  search,
  delivery,
  schemas,
  prefix,
  'start-up': startUp,
  claims,
  changes,
  limits,
  contention,
  history,
  live,
  page,
  worktrees,
  plans,
  publishing,
  installs,
}

const rigs: Rig[] = []

async function cleanUp() {
  await Promise.all(rigs.splice(0).map(rig => rig.tearDown()))
}

async function run(name: string) {
  console.error(`Measuring ${name} …`)
  try {
    const rows = await MEASURES[name](options => {
      rigs.push(new Rig(options))
      return rigs.at(-1).setUp()
    })
    assert.deepEqual(
      rigs.flatMap(rig => rig.problems),
      [],
    )
    return rows
  } finally {
    await cleanUp()
  }
}

function isMissed({ value, baseline = 1, limit = Infinity }: Row) {
  return !(value / baseline <= limit)
}

function cellsOf(row: Row) {
  const { what, value, baseline, unit, limit } = row
  const digits = unit === 'ms' && value < 100 ? 1 : 0
  const amount = (number: number) =>
    `${number.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })} ${unit}`
  const compared = baseline === undefined ? ['', ''] : [amount(baseline), `${(value / baseline).toFixed(2)}×`]
  const target = limit === undefined ? '' : `≤ ${baseline === undefined ? amount(limit) : `${limit}×`}`
  return [what, amount(value), ...compared, target, target && (isMissed(row) ? 'MISSED' : 'met')]
}

function printTable(rows: Row[]) {
  const table = [['measure', 'value', 'baseline', 'ratio', 'target', 'result'], ...rows.map(cellsOf)]
  const widths = table[0].map((_, column) => Math.max(...table.map(cells => cells[column].length)))
  table.splice(
    1,
    0,
    widths.map(width => '-'.repeat(width)),
  )
  for (const cells of table) console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES)
const unknown = names.find(name => !Object.hasOwn(MEASURES, name))
if (unknown) {
  console.error(`There is no measure "${unknown}". There are: ${Object.keys(MEASURES).join(', ')}.`)
  process.exit(2)
}

let leaving: Promise<never> | undefined
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => (leaving ??= cleanUp().then(() => process.exit(130))))
}

const rows: Row[] = []
try {
  for (const name of names) rows.push(...(await run(name)))
} finally {
  await leaving
}
console.log(
  `\n${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}\n`,
)
printTable(rows)
console.log(`\nTimes with a baseline are medians. The run took ${Math.round(process.uptime())} s.`)
process.exitCode = rows.some(isMissed) ? 1 : 0
