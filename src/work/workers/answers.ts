/** Keeps the mail about a task that stands still true to the moment at which it is read. */
import { awaitsDecision, isBrake, reasonOfTask, taskUnderWay } from '../../ledger/task.ts'
import { kindOf, newMailId } from '../../protocol/mail-ids.ts'
import { goesOnNotice } from '../reports/letters.ts'
import type { Using } from '../parts.ts'

export function watchAnswers({ host, lines, post, tasks }: Using<'host' | 'lines' | 'post' | 'tasks'>): void {
  // The person's message does not ask for a status, as a brief does, and a reply without one would pass for done.
  host.hook('stepNotice', async session => {
    const task = taskUnderWay(tasks.all, lines.of(session.id))
    const waits = task && awaitsDecision(task) && !isBrake(reasonOfTask(task))
    return waits && session.queue.hasTakenPrompt() ? { id: newMailId('remark'), ...goesOnNotice(task) } : undefined
  })
  // Continue all can wake a Leader before the tracker has seen that its worker goes on too.
  host.hook('admitsMail', (_session, id) => {
    const task = tasks.all.find(({ notice, state }) => notice === id && state.kind === 'interrupted')
    return !task || !post.waitingFor(task.worker).some(mail => kindOf(mail.id) === 'continue')
  })
}
