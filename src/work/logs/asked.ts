/** Reads from the logs what was asked for: the person's words to a Leader, and a task's briefs. */
import type { Attachment } from '../../host/port.ts'
import type { Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import { unseal } from '../../protocol/unseal.ts'
import { historyOf } from '../../sessions/lines/history.ts'
import { currentMask } from '../../util/mask.ts'
import { clipMiddle } from '../../util/text.ts'
import { picturesNamedIn } from '../model/pictures.ts'
import type { Using } from '../parts.ts'
import { logsOf } from './logs.ts'

const WORDS_CHARS = 6000

export interface Asked {
  /** The words are masked. */
  readonly words: string
  /** Gives the person's pictures that a text of the Leader's names. */
  readonly picturesIn: (text: string) => Attachment[] | undefined
}

/**
 * Gives the person's messages and answers to the Leader between its previous dispatch and this one. Where there are none,
 * this dispatch goes on from the same request as the previous one, so the words before that count. They follow the
 * `earlier` words of a plan that gains tasks. Research only prepares for a request, so its dispatch uses up no words.
 */
export async function askedOf(
  parts: Using<'host' | 'ledger' | 'reader' | 'lines'>,
  { leader, createdAt }: Pick<Plan, 'leader' | 'createdAt'>,
  earlier = '',
): Promise<Asked> {
  const [logs, mask] = await Promise.all([historyOf(parts, leader), currentMask(parts.host)])
  const said = logs.flatMap(({ requests, answers, turns }) => {
    const answered = answers.map(({ seq, turnIndex, question, text }) => {
      const time = turns[turnIndex]?.calls.findLast(call => call.seq < seq)?.time ?? 0
      return { seq, time, text: `(Asked: ${question}) ${text}`, attachments: [] }
    })
    return [...requests, ...answered].filter(({ time }) => time <= createdAt).sort((a, b) => a.seq - b.seq)
  })
  const last = said.at(-1)?.time ?? 0
  const dispatches = parts.ledger.data.tasks.filter(
    task => task.leader === leader && !task.reviews && task.kind !== 'research',
  )
  const since = Math.max(0, ...dispatches.map(task => task.createdAt).filter(time => time < last))
  const { recent = [], older = [] } = Object.groupBy(said, ({ time }) => (time >= since ? 'recent' : 'older'))
  const fresh = mask(recent.flatMap(({ text }) => text || []).join('\n\n'))
  const isKnown = earlier.endsWith(fresh.slice(-200))
  const picturesOf = (inputs: typeof said): Attachment[] => inputs.flatMap(({ attachments = [] }) => attachments)
  return {
    words: isKnown ? earlier : clipMiddle([earlier, fresh].filter(Boolean).join('\n\n'), WORDS_CHARS),
    picturesIn(text) {
      const pictures = picturesNamedIn(text, picturesOf(recent), picturesOf(older))
      return pictures.length > 0 ? pictures : undefined
    },
  }
}

/** Gives the task's brief with its amendments, and apart from those what the person has said to its worker. */
export async function briefsOf(parts: Using<'reader' | 'lines'>, task: Task): Promise<{ brief: string; said: string }> {
  const logs = await logsOf(parts, task)
  const letters = task.briefs
    .flatMap(id => logs.flatMap(({ mail }) => unseal(mail.get(id)?.text ?? '') ?? []))
    .filter(({ kind }) => kind === 'brief')
  const typed = logs.flatMap(({ requests }) => requests.filter(({ time }) => time >= task.createdAt))
  const joined = (texts: readonly string[]): string => texts.filter(Boolean).join('\n\n')
  return {
    brief: joined(letters.map(({ body }) => body)),
    said: joined(typed.map(({ text }) => text)),
  }
}
