/** Gathers from the logs what the letters of a task say. `letters.ts` has their words. */
import { nameOf } from '../../disk/area.ts'
import { branchFor, type Order, reasonOfTask, statusOfTask, type Task } from '../../ledger/task.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import { currentMask, type Mask } from '../../util/mask.ts'
import { isInPlan, placeOf, planOf, reviewedBy, targetOf } from '../model/places.ts'
import { dependentsOf } from '../model/dependents.ts'
import {
  amendmentMail,
  type BriefContext,
  briefMail,
  cancellationMail,
  conflictMail,
  failedCheckMail,
  hindranceMail,
  modelGoneMail,
  noticeMail,
  reportMail,
  retryMail,
  revisionMail,
  type Sender,
} from './letters.ts'
import type { TaskLetter } from '../model/observations.ts'
import { reportOn } from './report.ts'
import { CHARS_FOR_LEADER } from './review-result.ts'
import { clip } from '../../util/text.ts'
import { reviewMail } from './review-letters.ts'
import { sharingFor } from './shared.ts'
import type { Using } from '../parts.ts'
import type { UnsentMail } from '../../mail/post.ts'

type Parts = Using<'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'tasks' | 'changes'>

/** A draft is finished inside the write that posts it, where the ledger shows which tasks were cancelled with this one. */
export type Draft = () => UnsentMail

async function senderOf({ reader, lines }: Parts, line: string, mask: Mask): Promise<Sender> {
  const id = lines.current(line)
  const title = (await reader.read(id))?.title
  return { id, title: title && mask(title) }
}

async function briefContextOf(parts: Parts, task: Task, order: Order, mask: Mask): Promise<BriefContext> {
  const { host, reader, lines, tasks } = parts
  const id = lines.current(task.worker)
  const worker = await reader.read(id)
  const root = worker?.header.cwd
  const earlier = tasks.all.filter(each => task.after.includes(each.id))
  const place = placeOf(parts.ledger.data, task)
  const setup = place?.plan.setup
  return {
    worktree: place && {
      branch: branchFor(place.work.id),
      main_checkout: place.plan.repository,
      setup: setup && mask(setup.command),
    },
    briefedBefore: [...(worker?.mail.keys() ?? [])].some(mail => kindOf(mail) === 'brief') && !worker?.checkpoint,
    hasMessage: Boolean(place?.work.messages?.person ?? place?.work.messages?.leader),
    root,
    shellCwd: host.live(id) && worker?.shellCwd !== root ? worker?.shellCwd : undefined,
    paths: order.paths?.map(area => nameOf(area, root)),
    check: task.check && mask(task.check.command),
    sharing: worker && sharingFor(parts, task, worker),
    predecessors: await Promise.all(
      earlier.map(async each => ({ task: each, report: await reportOn(parts, each, mask) })),
    ),
  }
}

/** `task` is the task as the letter's step leaves it. */
export async function draft(parts: Parts, task: Task, letter: TaskLetter): Promise<Draft> {
  const { host, lines, tasks } = parts
  const mask = await currentMask(host)
  const sender = await senderOf(
    parts,
    letter.kind === 'notice' || letter.kind === 'report' ? task.worker : task.leader,
    mask,
  )
  const reviewed = reviewedBy(parts.ledger.data, task)
  if (reviewed && 'order' in letter)
    return () => reviewMail(task, letter.order, reviewed, sender.id, letter.kind === 'brief')
  switch (letter.kind) {
    case 'brief': {
      const context = await briefContextOf(parts, task, letter.order, mask)
      return () => briefMail(task, letter.order, sender, context)
    }
    case 'revision': {
      const context = await briefContextOf(parts, task, letter.order, mask)
      return () => revisionMail(task, letter.order, sender, context)
    }
    case 'amendment': {
      const check = letter.hasNewCheck ? mask(task.check?.command ?? '') : undefined
      return () => amendmentMail(task, { ...letter, check }, sender)
    }
    case 'retry':
      return () => retryMail(task.worker, letter.after)
    case 'failed-check':
      return () => failedCheckMail(task, mask(task.check?.command ?? ''), letter, sender.id)
    case 'conflict': {
      const place = placeOf(parts.ledger.data, task)
      if (!place) throw new Error(`Task ${task.id} has a conflict and no worktree.`)
      const setup = place.plan.setup && mask(place.plan.setup.command)
      const worktree = { target: targetOf(place.plan), conflict: place.work.checkout?.conflict, setup }
      return () => conflictMail(task, worktree, letter.files, sender.id)
    }
    case 'model-gone':
      return () => modelGoneMail(task)
    case 'cancellation':
      return () => cancellationMail(task, letter.by === 'person')
    case 'notice': {
      const asks = reasonOfTask(task)?.code === 'awaits-decision'
      const question = asks ? (await reportOn(parts, task, mask)).lastWords : ''
      if (asks) await host.live(lines.current(task.worker))?.flush()
      const found = placeOf(parts.ledger.data, task)?.plan.reviewer?.findings ?? []
      const sent = found.filter(each => each.task === task.id && each.fate === 'sent')
      return () =>
        noticeMail(
          task,
          sender,
          question,
          sent.map(({ text }) => clip(text, CHARS_FOR_LEADER)),
        )
    }
    case 'hindrance': {
      const plan = isInPlan(parts.ledger.data, task) ? planOf(parts.ledger.data, task) : undefined
      return () => hindranceMail(task, plan, sender)
    }
    case 'report': {
      const report = await reportOn(parts, task, mask)
      // The worker's log is flushed first, so that a crash cannot keep the report and lose the turn that it is about.
      await host.live(lines.current(task.worker))?.flush()
      const waiting = (): string[] =>
        statusOfTask(task) === 'completed' ? [] : dependentsOf(parts.ledger.data, task).map(({ id }) => id)
      return () => reportMail(task, sender, report, { cancelled: tasks.cancelledWith(task.id), waiting: waiting() })
    }
  }
}
