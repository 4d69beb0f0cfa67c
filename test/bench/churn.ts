// `node test/rig/launch.mjs test/bench/churn.ts [kills] [seed]`. Runs the load of eight sessions in one checkout with
// and without the plugin, and prints where their versions are. Exits 1 if one is lost with the plugin and quick scripts.
//
// A slow script idles for 0.4 seconds before and after its work, so it outlasts its turn and works while others run.
// The seed fixes each session's choices and not their timing, so the counts vary between runs.
import assert from 'node:assert/strict'
import { churn } from '../rig/churn.ts'
import { Rig } from '../rig/rig.ts'

const [kills = 10, seed = 1] = process.argv.slice(2).map(Number)
if (![kills, seed].every(number => Number.isInteger(number) && number >= 0)) {
  console.error('Give the number of kills and the seed as whole numbers.')
  process.exit(2)
}

console.log('| run | written | on disk | committed | restorable | lost |\n|---|---|---|---|---|---|')
for (const [name, install, idleMs, withPerson] of [
  ['quick scripts, without the plugin', false, 0],
  ['quick scripts, with the plugin', undefined, 0],
  ['quick scripts, with the plugin and a person', undefined, 0, true],
  ['slow scripts, without the plugin', false, 400],
  ['slow scripts, with the plugin', undefined, 400],
] as const) {
  const rig = new Rig({ install, lean: 'api' })
  try {
    const { written, onDisk, committed, restorable, lost, savedOver, ofPerson } = await churn(await rig.setUp(), {
      calls: 100,
      kills,
      seed,
      idleMs,
      withPerson,
    })
    console.log(
      `| ${[name, written, ...[onDisk, committed, restorable, lost].map(({ length }) => length)].join(' | ')} |`,
    )
    if (ofPerson) console.error(JSON.stringify({ ...ofPerson, savedOver: savedOver.length }))
    assert.deepEqual(rig.problems, [])
    if (install !== false && !idleMs && lost.length > 0) process.exitCode = 1
  } finally {
    await rig.tearDown()
  }
}
