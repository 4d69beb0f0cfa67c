/** Gathers what a reviewer reads in one part of a reading. `reports/review-letters.ts` has the words around it. */
import type { Plan } from '../../ledger/plan.ts'
import type { Reading, ReviewFinding } from '../../ledger/reviewer.ts'
import type { Order, Task } from '../../ledger/task.ts'
import { currentMask, type Mask } from '../../util/mask.ts'
import { clipMiddle, inertJson } from '../../util/text.ts'
import { barred } from '../../wording/cards.ts'
import { proofInWords } from '../../wording/labels.ts'
import { askedOf, briefsOf } from '../logs/asked.ts'
import { turnsNow } from '../logs/logs.ts'
import { wordsOf } from '../logs/turns.ts'
import { placeOf } from '../model/places.ts'
import { proofOfTask } from '../model/proving.ts'
import { isStanding, reviewedTasks } from '../model/reviewing.ts'
import { checksOf, tasksOf } from '../model/standing.ts'
import type { Using } from '../parts.ts'
import { placeInWords } from '../reports/review-letters.ts'
import { notesInWords } from '../reports/shared.ts'
import type { Portions } from './portions.ts'

type Parts = Using<'host' | 'settings' | 'ledger' | 'reader' | 'lines'>

/** All briefs together get this much room, and no single one less than the second figure. */
const BRIEFS_CHARS = 60_000
const LEAST_BRIEF_CHARS = 2000
const NOTES_CHARS = 20_000
const SAID_CHARS = 2000
const UNREAD_NAMED = 50

async function aboutTask(parts: Parts, task: Task, brief: string, mask: Mask): Promise<string> {
  const found = task.kind === 'research' && mask(wordsOf(await turnsNow(parts, task)))
  const report = found
    ? `\nIts report, which is its whole result:\n${barred(clipMiddle(found, parts.settings().reportMaxChars))}`
    : ''
  const { label } = proofOfTask(task, placeOf(parts.ledger.data, task)?.work) ?? {}
  const [check] = checksOf([task])
  const facts = [
    `Task ${task.id} ${inertJson(task.title)} (${task.kind ?? 'change'}).`,
    check === undefined ? 'It has no check.' : `Its check is ${inertJson(check)}.`,
    task.check?.last?.isExcused && 'That check fails with the work and without it, and the work has landed anyway.',
    label && `The plugin found that ${proofInWords(label).en}.`,
  ]
  return `${facts.filter(Boolean).join(' ')} Its brief:\n${barred(brief)}${report}`
}

function aboutFinding(finding: ReviewFinding): string {
  const { id, severity, task, fate, text, reply } = finding
  const standing = fate === 'sent' ? `went to ${task}` : 'is open'
  const answer = fate === 'sent' || reply ? `\nThe worker's reply:\n${barred(reply || '(none)')}` : ''
  return `Finding ${id} (${severity}, ${placeInWords(finding)}) ${standing}:\n${barred(text)}${answer}`
}

/** `findings` are the earlier ones, and `isNew` says that the session has seen nothing of the plan yet. */
export async function materialFor(
  parts: Parts,
  plan: Plan,
  { part, since }: Reading,
  { portions, findings, isNew }: { portions: Portions; findings: readonly ReviewFinding[]; isNew: boolean },
): Promise<Pick<Order, 'brief' | 'said'>> {
  const { data } = parts.ledger
  const isOpening = isNew || part === 0
  const tasks = isOpening ? reviewedTasks(data, plan) : []
  const [mask, words, asked] = await Promise.all([
    currentMask(parts.host),
    isOpening ? (plan.shared?.asked ?? askedOf(parts, plan).then(each => each.words)) : '',
    Promise.all(tasks.map(async task => ({ task, ...(await briefsOf(parts, task)) }))),
  ])
  const room = Math.max(LEAST_BRIEF_CHARS, BRIEFS_CHARS / tasks.length)
  const givenUp = isOpening && !plan.isLone ? tasksOf(data, plan).filter(task => !tasks.includes(task)) : []
  const [{ task, diff = '' } = {}, unread] = [portions.parts[part], isOpening ? portions.unread : []]
  const open = isOpening ? findings.filter(each => isStanding(each) && each.severity === 'blocking') : []
  const subject = since ? 'WHAT HAS CHANGED SINCE YOUR LAST READING' : 'THE DIFF'
  const sections: [heading: string, texts: string[]][] = [
    ["THE LEADER'S CONTEXT FOR ALL TASKS", isOpening && plan.shared?.context ? [barred(plan.shared.context)] : []],
    [
      'THE TASKS',
      await Promise.all(asked.map(each => aboutTask(parts, each.task, clipMiddle(mask(each.brief), room), mask))),
    ],
    ['CANCELLED ON PURPOSE, AND SO NOT IN THE DIFF', givenUp.map(({ id, title }) => `Task ${id} ${inertJson(title)}`)],
    [
      'NOTES TO THE WHOLE PLAN, WHICH THE WORK SHOULD AGREE WITH',
      isOpening ? notesInWords(data, plan, NOTES_CHARS) : [],
    ],
    ['EARLIER BLOCKING FINDINGS', open.map(aboutFinding)],
    [
      'CHANGED AND NOT SHOWN (BINARY FILES, LOCKFILES, OR TOO LONG)',
      unread.length > 0 ? [inertJson(unread.slice(0, UNREAD_NAMED))] : [],
    ],
    [
      task ? `${subject}, IN THE FILES OF ${task}` : subject,
      [diff || (unread.length > 0 ? 'No other file has changed.' : 'No file has changed.')],
    ],
  ]
  const later = asked.flatMap(each =>
    each.said ? `(Later, to the worker of ${each.task.id}) ${clipMiddle(mask(each.said), SAID_CHARS)}` : [],
  )
  const shown = sections.filter(([, texts]) => texts.length > 0)
  return {
    brief: mask(shown.map(([heading, texts]) => [`== ${heading} ==`, ...texts].join('\n\n')).join('\n\n')),
    said: [mask(words), ...later].filter(Boolean).join('\n\n') || undefined,
  }
}
