/** Reads a task's report and evidence from its worker's logs. The ledger keeps neither. */
import { diffstatOf, type RecordedFile, withUnrecorded, type Work } from '../../changes/work.ts'
import { isShared, standingCheck, type Task, type Usage } from '../../ledger/task.ts'
import type { Finding } from '../../protocol/reasons/findings.ts'
import type { Call } from '../../sessions/log/facts.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import type { Mask } from '../../util/mask.ts'
import { clipMiddle, oneLine } from '../../util/text.ts'
import { placesElsewhere } from '../../checks/elsewhere.ts'
import { workIn } from '../logs/shared-work.ts'
import { type Evidence, evidenceOf } from './evidence.ts'
import { savedWorktreeOf, worktreeState } from '../model/owner.ts'
import { turnsNow, withDelegated } from '../logs/logs.ts'
import type { TaskParts } from '../parts.ts'
import { usageIn } from '../logs/budget.ts'
import { sinceLastUnblocked } from '../logs/progress.ts'
import { callsOf, type TaskTurn, wordsOf } from '../logs/turns.ts'

type Parts = Pick<TaskParts, 'host' | 'changes' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory'>

export interface Report {
  readonly words: string
  /** What the worker has said since it was last given a brief or an answer. */
  readonly lastWords: string
  readonly evidence: Evidence & { readonly usage: Usage }
  /** How many messages the person steered into the task. */
  readonly steered: number
  /** Where the task's worktree is, and whether that is merged. */
  readonly worktree: string | undefined
}

/** A task's calls, with those of its subagents, in order. */
export async function allCallsOf(
  parts: Pick<SessionParts, 'reader' | 'directory'>,
  turns: readonly TaskTurn[],
): Promise<Call[]> {
  return callsIn(await withDelegated(parts, turns))
}

function callsIn(turns: readonly TaskTurn[]): Call[] {
  return turns.flatMap(callsOf).sort((a, b) => a.time - b.time)
}

async function filesOf(parts: Parts, work: Work, calls: readonly Call[], root: string): Promise<RecordedFile[]> {
  const logged = calls.flatMap(call => call.changed)
  return withUnrecorded(parts, work, await diffstatOf(parts, work), logged, root)
}

/** The report of a task as it stands now, open or finished. */
export async function reportOn(parts: Parts, task: Task, mask: Mask): Promise<Report> {
  const turns = await turnsNow(parts, task)
  const all = await withDelegated(parts, turns)
  const calls = callsIn(all)
  const root = turns[0]?.facts.header.cwd ?? '/'
  const recorded =
    isShared(task) && turns.length > 0 ? await filesOf(parts, workIn(task, turns), calls, root) : undefined
  const evidence = evidenceOf(
    calls,
    root,
    mask,
    standingCheck(task),
    savedWorktreeOf(parts.ledger.data, task),
    recorded,
  )
  const elsewhere = placesElsewhere(calls, root).map(({ folder }): Finding => ({
    code: 'worked-elsewhere',
    params: { folder: oneLine(mask(folder), 300) },
  }))
  const steering = turns.flatMap(({ turn, from }) =>
    turn.inputs.filter(input => input.author === 'person' && input.seq > from.seq),
  )
  const show = (words: string): string => clipMiddle(mask(words), parts.settings().reportMaxChars)
  return {
    words: show(wordsOf(turns)),
    lastWords: show(wordsOf(sinceLastUnblocked(turns))),
    evidence: { ...evidence, findings: [...evidence.findings, ...elsewhere.slice(0, 3)], usage: usageIn(all) },
    steered: steering.length,
    worktree: worktreeState(parts.ledger.data, task),
  }
}
