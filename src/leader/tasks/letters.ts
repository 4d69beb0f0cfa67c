/** The mail that passes between a Leader and its worker. All text arrives here already masked. */
import type { Mail, Task } from '../../ledger/schema.ts'
import { type Letter, named, seal } from '../../mail/envelope.ts'
import { newMailId } from '../../mail/ids.ts'
import type { Report } from './report.ts'

export interface Sender {
  readonly id: string
  readonly title: string | undefined
}

const FULL_GUIDANCE =
  'This is a task from a Leader session that the person runs: carry it out within your own permissions and any limits that the person gave you. ' +
  'Your final reply goes to the Leader as your report. Start it with "Status: done", "Status: blocked" or "Status: needs-decision", ' +
  'then give a summary, what you changed and any open questions.'
const SHORT_GUIDANCE =
  'This is another task from a Leader. Carry it out and report as before, starting with the status.'
const AMENDMENT_GUIDANCE = 'This changes the task that you are working on. One final report covers both.'

function toWorker(task: Task, mail: Pick<Mail, 'mode' | 'at' | 'after' | 'model'>, letter: Omit<Letter, 'task'>): Mail {
  const text = seal({ ...letter, task: task.id })
  return {
    id: newMailId(letter.kind),
    from: task.leader,
    to: task.worker,
    loads: mail.mode !== 'inject',
    ...mail,
    text,
  }
}

function toLeader(task: Task, letter: Omit<Letter, 'task'>): Mail {
  const text = seal({ ...letter, task: task.id })
  return { id: newMailId(letter.kind), to: task.leader, at: Date.now(), mode: 'steer', loads: true, text }
}

/** Dated by its approval, which decides whether it may wake a session that the person stopped. */
export function briefMail(task: Task, plan: NonNullable<Task['plan']>, leader: Sender, briefedBefore: boolean): Mail {
  return toWorker(
    task,
    { mode: plan.mode === 'steer' ? 'steer' : 'followup', at: task.createdAt, model: plan.model },
    {
      kind: 'brief',
      from: leader.id,
      headline: `Task ${task.id} ${named(task.title)} from the Leader of session ${named(leader.title)}`,
      guidance: briefedBefore ? SHORT_GUIDANCE : FULL_GUIDANCE,
      body: plan.brief,
    },
  )
}

export function amendmentMail(task: Task, body: string, leader: Sender): Mail {
  const headline = `Change to task ${task.id} ${named(task.title)} from the Leader of session ${named(leader.title)}`
  return toWorker(
    task,
    { mode: 'steer', at: Date.now(), after: task.briefs.at(-1) },
    { kind: 'brief', from: leader.id, headline, guidance: AMENDMENT_GUIDANCE, body },
  )
}

/** It never wakes the worker. */
export function cancellationMail(task: Task): Mail {
  const summary = `Task ${task.id} was cancelled`
  const text = `${summary} by its Leader. Do no more work on ${named(task.title)}. Your other work is not affected. (A notice from the coordination plugin, not from the person.)`
  return { id: newMailId('notice'), to: task.worker, at: Date.now(), mode: 'inject', loads: false, text, summary }
}

export function noticeMail(task: Task, worker: Sender): Mail {
  return toLeader(task, {
    kind: 'notice',
    from: worker.id,
    headline: `Task ${task.id} ${named(task.title)} in session ${named(worker.title)} is ${task.status}`,
    guidance: 'Tell the person which session needs them. The task stays open, and its report will follow.',
    body: '',
    data: { task: { id: task.id, status: task.status, session_id: worker.id, note: task.note } },
  })
}

export function reportMail(task: Task, worker: Sender, { words, evidence, steered }: Report): Mail {
  const outcome = { id: task.id, status: task.status, session_id: worker.id, note: task.note }
  const steering = steered > 0 ? `The person sent the worker ${steered} message(s) during this task.` : undefined
  return toLeader(task, {
    kind: 'report',
    from: worker.id,
    headline: `Report on task ${task.id} ${named(task.title)} from session ${named(worker.title)}: ${task.status}`,
    guidance:
      "The evidence comes from the worker's log. Where the worker's words differ from it, believe the evidence.",
    body: words,
    data: { task: { ...outcome, report_missing: words ? undefined : true, steering }, evidence },
  })
}
