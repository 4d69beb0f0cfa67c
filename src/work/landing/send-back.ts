/** Gives work that does not fit where it is going back to its worker. */
import type { Conflict } from '../../ledger/checkout.ts'
import { branchFor, type CheckRun, type Task } from '../../ledger/task.ts'
import type { MergeReason } from '../../protocol/reasons/merges.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { mayGoBack } from '../model/after-end.ts'
import type { Piece } from '../model/events.ts'
import type { Using } from '../parts.ts'
import { canBeReached } from '../workers/occupants.ts'

export interface Rejection {
  readonly files: readonly string[]
  readonly run?: CheckRun | undefined
  /** `commit` is the work on top of `tip`, with conflict markers in `files`. */
  readonly onto?: { readonly tip: string; readonly commit: string }
  readonly theirs?: Conflict['theirs']
}

/** Says whether the worker has it. A plan's task that cannot go back fails, and a lone one stays as it is. */
export async function sendBack(
  parts: Using<'host' | 'reader' | 'lines' | 'plans' | 'worktrees' | 'advance'>,
  task: Task,
  { work, base, saved }: Piece,
  { files, run, onto, theirs }: Rejection,
): Promise<boolean> {
  const { plans, worktrees } = parts
  const { plan } = plans.place(work.id)
  const unseen = onto?.tip === base ? undefined : onto
  const isOvertaken = !plan.isLone && unseen !== undefined
  const goesBack = mayGoBack(task, isOvertaken) && (await canBeReached(parts, task))
  // A plan's task gets the plan's work also where it fails, since an amendment has to fit that work.
  if (unseen && (goesBack || isOvertaken))
    await worktrees.with(work.id, own =>
      own.takeConflict(unseen.tip, { files, before: saved, after: unseen.commit, ...(theirs && { theirs }) }),
    )
  else if (goesBack) await worktrees.save(work.id)
  if (goesBack) {
    await parts.advance(task.id, () =>
      run ? { kind: 'failed-on-plan', run, isOvertaken } : { kind: 'conflicted', files: fewOf(files), isOvertaken },
    )
  } else if (!plan.isLone) {
    const why: MergeReason = run
      ? { code: 'plan-check-failed', params: { ended: run.ended, output: run.output } }
      : { code: 'merge-conflict', params: { target: branchFor(plan.id), files: fewOf(files) } }
    await parts.advance(task.id, () => ({ kind: 'not-landed', why }))
  }
  return goesBack
}
