/** Saves a task's checkout and runs its check, once its worker has finished. The result is one more observation. */
import type { CheckRun, Task } from '../../ledger/task.ts'
import type { Cause } from '../../protocol/reasons/causes.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { currentMask } from '../../util/mask.ts'
import { advance, type AdvanceParts } from '../workers/advance.ts'
import type { Bay } from '../../checkouts/bay.ts'
import { type Owner, ownerOf } from '../model/owner.ts'
import { runnerFor } from '../workers/occupants.ts'
import { runCheck } from '../../checks/check.ts'
import type { Runner } from '../../checkouts/command.ts'
import { reviewWork } from '../../checks/doubts.ts'
import { refusalOfUnseenWork } from '../../checks/elsewhere.ts'
import { checkShared } from './shared-check.ts'
import { isVerified } from '../model/verdicts.ts'
import { turnsNow } from '../logs/logs.ts'
import { unresolvedIn } from './combine.ts'
import type { Effect } from '../model/observations.ts'
import type { TaskParts } from '../parts.ts'
import { allCallsOf } from '../reports/report.ts'

type Parts = AdvanceParts & Pick<TaskParts, 'checkouts'>

type Request = Extract<Effect, { kind: 'verify' }>

interface Result {
  readonly problem?: Cause
  readonly run?: CheckRun | undefined
}

async function check(parts: Parts, task: Task, runner: Runner, bay?: Bay): Promise<CheckRun | undefined> {
  if (!task.check) return undefined
  const turns = await turnsNow(parts, task)
  const worker = turns.at(-1)?.facts
  if (!worker) throw new Error(`The log of the worker of ${task.id} cannot be read.`)
  const cwd = worker.header.cwd ?? '/'
  const refusal = await refusalOfUnseenWork(
    parts.host,
    await allCallsOf(parts, turns),
    cwd,
    await currentMask(parts.host),
  )
  const { command } = task.check
  return refusal ?? (bay ? runCheck(runner, command, { cwd, bay }) : checkShared(parts, task, command, cwd, runner))
}

async function inCheckout(parts: Parts, task: Task, { id }: Owner, request: Request, runner: Runner): Promise<Result> {
  const { checkouts } = parts
  let saved = await checkouts.save(id)
  if (!request.answered) return {}
  const unresolved = await unresolvedIn(saved.bay.repository, saved.owner)
  if (unresolved.length > 0) return { problem: { code: 'conflict-unresolved', params: { files: fewOf(unresolved) } } }
  let run: CheckRun | undefined
  if (task.check) {
    await checkouts.beginCheck(saved)
    run = await check(parts, task, runner, saved.bay)
    saved = await checkouts.save(id)
  }
  if (run?.passed !== false) await reviewWork(parts, saved, (task.check ?? saved.owner.check)?.command, runner)
  return { run }
}

export async function verify(parts: Parts, task: Task, request: Request, signal: AbortSignal): Promise<void> {
  const { host, ledger } = parts
  const { turn, maySendBack } = request
  if (isVerified(task, turn)) return
  await host.live(turn.session)?.flush()
  const owner = ownerOf(ledger.data, task)
  const runner = await runnerFor(parts, task, signal)
  const checking = parts.tasks.whileChecking(task.id, async (): Promise<Result> =>
    owner
      ? inCheckout(parts, task, owner, request, runner).catch(async (error: unknown) => ({
          problem: causeOf(error, await currentMask(host)),
        }))
      : { run: await check(parts, task, runner) },
  )
  // The board shows that the check has begun.
  parts.activity.touch(task.worker)
  const { problem, run } = await checking
  const seen = { kind: 'verified', turn, problem, command: task.check?.command, run, maySendBack } as const
  if (!signal.aborted) await advance(parts, task.id, () => seen)
}
