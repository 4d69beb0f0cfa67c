// `node test/rig/launch.mjs test/bench/churn.ts [kills] [seed]`. Runs the load of eight sessions in one checkout with
// and without the plugin, and prints where their versions are. Exits 1 if one is lost with the plugin and no race.
import assert from 'node:assert/strict'
import { churn } from '../rig/churn.ts'
import { Rig } from '../rig/rig.ts'

const [kills = 10, seed = 1] = process.argv.slice(2).map(Number)
if (![kills, seed].every(number => Number.isInteger(number) && number >= 0)) {
  console.error('Give the number of kills and the seed as whole numbers.')
  process.exit(2)
}

console.log('| run | written | on disk | committed | only in a copy | lost |\n|---|---|---|---|---|---|')
for (const [name, install, races] of [
  ['without the plugin', false, false],
  ['with the plugin', undefined, false],
  ['with the plugin, and calls that touch one file at the same moment', undefined, true],
] as const) {
  const rig = new Rig({ install, lean: 'api' })
  try {
    const { written, onDisk, committed, copied, lost } = await churn(await rig.setUp(), {
      calls: 100,
      kills,
      seed,
      races,
    })
    console.log(`| ${[name, written, ...[onDisk, committed, copied, lost].map(({ length }) => length)].join(' | ')} |`)
    assert.deepEqual(rig.problems, [])
    if (install !== false && !races && lost.length > 0) process.exitCode = 1
  } finally {
    await rig.tearDown()
  }
}
