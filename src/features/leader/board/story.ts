/** This file gathers what the review opens on. It comes from the logs, so the page asks for it beside the diff. */
import { isPlan, type Plan } from '../../../ledger/plan.ts'
import type { Task } from '../../../ledger/task.ts'
import type { Story } from '../../../protocol/story.ts'
import { shownOf } from '../../../runtime/review/shown.ts'
import { currentMask } from '../../../util/mask.ts'
import { clipMiddle } from '../../../util/text.ts'
import { askedOf } from '../../../work/logs/asked.ts'
import { costOf, tokensIn } from '../../../work/logs/usage.ts'
import { planOf } from '../../../work/model/places.ts'
import { discardOf } from '../../../work/model/request.ts'
import { tasksOf } from '../../../work/model/standing.ts'
import { summaryOf } from '../../../work/reports/summary.ts'
import type { LeaderParts } from '../parts.ts'
import { unlessRefused } from './review.ts'
import { letterOf, threadsOf } from './threads.ts'

export async function storyOf(parts: LeaderParts, subject: Task | Plan): Promise<Story> {
  const { host, ledger, settings } = parts
  const [shown, mask] = await Promise.all([shownOf(parts, { kind: 'work', id: subject.id }), currentMask(host)])
  const plan = isPlan(subject) ? subject : planOf(ledger.data, subject)
  const tasks = (isPlan(subject) ? tasksOf(ledger.data, subject) : [subject]).map(async task => {
    const commented = shown.reading.threads.flatMap(thread => (thread.task === task.id && letterOf(task, thread)) || [])
    const { discarded = [], cancelled = [] } = unlessRefused(() => discardOf(ledger.data, task))?.result ?? {}
    const others = [...discarded, ...cancelled].map(({ id }) => id).filter(id => id !== task.id)
    return {
      id: task.id,
      summary: clipMiddle(await summaryOf(parts, task, mask, commented), settings().reportMaxChars),
      dropsToo: isPlan(subject) && discarded.length > 0 ? others : undefined,
    }
  })
  const [asked, summaries, threads] = await Promise.all([
    plan?.shared?.asked ?? askedOf(parts, plan ?? subject).then(({ words }) => words),
    Promise.all(tasks),
    threadsOf(parts, shown, mask),
  ])
  const usage = isPlan(subject) ? undefined : parts.work.tasks.usageOf(subject)
  return { asked, tasks: summaries, threads, bill: usage && { tokens: tokensIn(usage), cost: costOf(usage) } }
}
