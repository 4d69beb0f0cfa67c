/** Adds to a plan's bill what its sessions use after their tasks have ended, when the tracker no longer looks at them. */
import { isSealed } from '../../ledger/plan.ts'
import { isOpen, type Task } from '../../ledger/task.ts'
import { Reconciler } from '../../util/reconciler.ts'
import { payerOf } from '../logs/budget.ts'
import { spentBy } from '../logs/spent.ts'
import type { Using } from '../parts.ts'

type Parts = Using<'host' | 'problems' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'tasks'>

export function followLateUsage(parts: Parts): void {
  const { host, ledger, lines, activity, tasks } = parts
  const endedOn = (line: string): Task | undefined =>
    tasks.all.find(task => {
      const plan = task.worker === line && !isOpen(task) && payerOf(ledger.data, task)
      return plan && !isSealed(plan)
    })
  const reconciler = new Reconciler("Counting a worker's requests", parts, async line => {
    const task = endedOn(line)
    if (!task || !host.live(lines.current(line))) return
    const usage = await spentBy(parts, task, [])
    if (usage.requests > (tasks.usageOf(task)?.requests ?? 0)) await tasks.recordUsage(task.id, usage)
  })
  activity.onChange((line, inMidTurn) => {
    if (!inMidTurn && endedOn(line)) reconciler.poke(line)
  })
}
