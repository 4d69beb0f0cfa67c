// `npm run soak [-- kills seed]`. Fails at the first broken promise, and prints what grows.
import assert from 'node:assert/strict'
import { readdirSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { WEIGHABLE, weigh } from '../rig/memory.ts'
import { Rig } from '../rig/rig.ts'
import { soak } from '../rig/soak.ts'

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number)
const rig = new Rig({ env: WEIGHABLE })
try {
  await soak(await rig.setUp(), kills, seed, async totals => {
    const { mail, waits, claims, tasks, lines } = rig.ledger()
    console.log(
      JSON.stringify({
        ...totals,
        ledgerKb: Math.round(statSync(rig.ledgerFile).size / 1000),
        linesKb: Math.round(JSON.stringify(lines).length / 1000),
        heapMb: Math.round((await weigh(rig.dsh)).heap),
        files: readdirSync(dirname(rig.ledgerFile)).length,
        open: mail.length + waits.length + claims.length + tasks.filter(task => !task.finishedAt).length,
        seconds: Math.round(process.uptime()),
      }),
    )
  })
  assert.deepEqual(rig.problems, [])
  console.log(
    `After ${kills} kills: nothing lost or doubled, every task and plan reported once, one successor a handoff, one holder a file, one exact commit a worktree task, and all of the person's work kept.`,
  )
} catch (error) {
  const { mail, waits, tasks, lines } = rig.ledger()
  const open = {
    mail,
    waits,
    tasks: tasks.filter(task => !task.finishedAt),
    lines: lines.filter(line => line.interrupted || line.unsettled || line.moving),
  }
  console.error(`Still open in the ledger: ${JSON.stringify(open)}\nDSH printed:\n${rig.dsh.output}`)
  throw error
} finally {
  await rig.tearDown()
}
