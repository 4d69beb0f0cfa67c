/** Reads what a worker says that its task has done. */
import type { Task } from '../../ledger/task.ts'
import { unseal } from '../../protocol/unseal.ts'
import type { Mask } from '../../util/mask.ts'
import { turnsNow } from '../logs/logs.ts'
import { statedIn, withoutStatus } from '../logs/stated.ts'
import { answersOf, type TaskTurn, wordsOf } from '../logs/turns.ts'
import type { Using } from '../parts.ts'

const isHalted = (answer: string): boolean => (statedIn(answer) ?? 'done') !== 'done'

const answersFindings = ({ turn }: TaskTurn): boolean =>
  turn.inputs.some(({ text }) => unseal(text)?.kind === 'findings')

/** A task that is done has had its questions answered, and its replies to findings stand with those. So do its replies to the letters in `apart`. */
export async function summaryOf(
  parts: Using<'reader' | 'lines'>,
  task: Task,
  mask: Mask,
  apart: readonly string[] = [],
): Promise<string> {
  const turns = (await turnsNow(parts, task)).filter(
    turn =>
      !answersOf([turn]).some(isHalted) &&
      !answersFindings(turn) &&
      !turn.turn.inputs.some(({ id }) => apart.includes(id)),
  )
  return answersOf(turns).some(withoutStatus) ? withoutStatus(mask(wordsOf(turns))) : ''
}
