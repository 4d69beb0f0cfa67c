// Calls that read and write the ledger after a long history, against the same after a tenth of it.
//
// The set-up: one real task and one real handoff, whose records are copied in the ledger.
//
// The figures: `claim_files`, which waits for a ledger write, and `task_status` (32 samples).
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { say } from '../rig/model.ts'
import { dispatch } from '../rig/tasks.ts'
import { until } from '../rig/until.ts'
import { compareHosts, type Measure, type Start } from './measure.ts'

/** One line in so many hands off. */
const TASKS_A_HANDOFF = 5

/** The record under new ids, as if other sessions had left it. */
function copyOf(record: object) {
  const ids = new Map<string, string>()
  const fresh = (id: string) => ids.get(id) ?? ids.set(id, randomUUID()).get(id)
  return JSON.parse(JSON.stringify(record).replaceAll(/[\da-f]{8}-[\da-f-]{27}/g, fresh))
}

/** Runs one task and one handoff, and copies their records until there are `tasks` finished tasks. */
async function withHistory(start: Start, tasks: number) {
  const rig = await start()
  const leader = await rig.leader()
  const first = await dispatch(leader, undefined, [say('Done.')], { check: 'true' })
  await first.report()
  await first.worker.command('/handoff')
  await until('the handoff to be over', () => rig.ledger().mail.length === 0)
  await rig.restart('SIGTERM', () =>
    rig.editLedger(data => {
      const [task] = data.tasks
      const line = data.lines.find(each => each.handoffs)
      for (let n = 1; n < tasks; n++)
        data.tasks.push({ ...task, id: `${task.id}-${n}`, state: { ...task.state, at: task.state.at + n } })
      for (let n = 1; n < tasks / TASKS_A_HANDOFF; n++) data.lines.push(copyOf(line))
    }),
  )
  return { rig, leader }
}

export const history: Measure = async start => {
  const sides = [await withHistory(start, 5000), await withHistory(start, 500)]
  let files = 0
  const writing = await compareHosts(
    side => sides[side].rig.session(),
    () => ['claim_files', { paths: [`file-${++files}.ts`], purpose: 'A change' }],
  )
  assert.equal(sides.flatMap(({ rig }) => rig.ledger().claims).length, files)
  const idleLeader = (side: number) => sides[side].leader.idle().then(() => sides[side].leader)
  const reading = await compareHosts(idleLeader, () => ['task_status'], 8)
  const sizes = 'after 5,000 tasks and 1,000 handoffs / a tenth of them'
  return [
    { what: `a ledger write (claim_files) ${sizes}`, ...writing, limit: 1.15 },
    { what: `task_status ${sizes}`, ...reading, limit: 1.15 },
  ]
}
