/** Saves a task's checkout and judges its work, once its worker has finished. The result is one more observation. */
import { requireRunnable } from '../../checkouts/cannot-run.ts'
import { extrasIn } from '../../checkouts/ready.ts'
import { unresolvedIn } from '../../checkouts/resolution.ts'
import { runCheckIn } from '../../checks/check.ts'
import { refusalOfUnseenWork } from '../../checks/elsewhere.ts'
import { changesCode } from '../../checks/proof/index.ts'
import { PASSED } from '../../checks/trial.ts'
import { stepsTo } from '../../disk/files.ts'
import { changesBetween } from '../../disk/git/changes.ts'
import { workLeftOut } from '../../ledger/checkout.ts'
import type { Verdict } from '../../ledger/plan.ts'
import type { CheckRun, Task } from '../../ledger/task.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { currentMask } from '../../util/mask.ts'
import { toModel } from '../../wording/say.ts'
import { turnsNow } from '../logs/logs.ts'
import { backgroundOf } from '../logs/turns.ts'
import type { Verified } from '../model/observations.ts'
import { refusalAmong } from '../model/messages.ts'
import { oldFailuresAmong } from '../model/old-failure.ts'
import { goesBack, isVerified } from '../model/verdicts.ts'
import { lacksProof } from '../model/proving.ts'
import type { Using } from '../parts.ts'
import { onlyInOwnFolder } from '../reports/letters.ts'
import { allCallsOf } from '../reports/report.ts'
import { hinder, liesWithMachine, tellVerified } from '../workers/hindrance.ts'
import { lacksModel } from '../workers/models.ts'
import { runnerFor } from '../workers/occupants.ts'
import type { Verify } from '../workers/tracker.ts'
import { type JudgeParts, judgeWork } from './judge.ts'
import { moveOntoMended } from './on-base.ts'
import { proveAlone } from './prover.ts'
import { checkShared } from './shared-check.ts'

type Parts = JudgeParts & Using<'directory' | 'activity' | 'changes' | 'tasks' | 'worktrees' | 'advance'>

type Result = Partial<Pick<Verified, 'problem' | 'run' | 'maySendBack' | 'oldFailure' | 'refusal'>>

/** Gives the worker's folder, and what stands in for a run of the check while some of the work is elsewhere. */
async function lookAround(parts: Parts, task: Task): Promise<{ cwd: string; refusal: CheckRun | undefined }> {
  const { host } = parts
  const turns = await turnsNow(parts, task)
  const worker = turns.at(-1)?.facts
  if (!worker) throw new Error(`The log of the worker of ${task.id} cannot be read.`)
  const cwd = worker.header.cwd ?? '/'
  return { cwd, refusal: await refusalOfUnseenWork(host, await allCallsOf(parts, turns), cwd, await currentMask(host)) }
}

/** A worker that sees its check pass cannot mend a failure, unless it is told which of its files the commit lacks. */
async function explained(
  parts: Parts,
  task: Task,
  { command, run }: NonNullable<Verdict['failed']>,
  signal: AbortSignal,
): Promise<CheckRun> {
  const runner = await runnerFor(parts, task, signal)
  return parts.worktrees.with(task.work ?? '', async worktree => {
    const bay = worktree.bay()
    const leftOut = workLeftOut(worktree.checkout)
    const isNamed = (extra: string): boolean => leftOut.some(path => stepsTo(path).includes(extra))
    const extras = [...leftOut, ...(await extrasIn(bay)).filter(extra => !isNamed(extra))]
    if (extras.length === 0 || run.isOfSetup) return run
    // The next save leaves out what this run writes.
    await bay.note({ running: { by: 'check', since: parts.host.clock.now() } })
    const { passed } = await runCheckIn(bay, runner, command, 'check-in-own-folder')
    await worktree.save()
    if (!passed) return run
    const files = fewOf(extras.map(await currentMask(parts.host)))
    const doubts = [{ code: 'needs-left-out', params: { files, ended: run.ended } } as const]
    // The worker has made the check pass, and can mend what its commit lacks, so the base's failure excuses nothing.
    return { ...run, onBase: undefined, doubts, output: `${onlyInOwnFolder(files)}\n${run.output}` }
  })
}

async function inWorktree(parts: Parts, task: Task, answered: boolean, signal: AbortSignal): Promise<Result> {
  const [{ host, plans, worktrees }, id = ''] = [parts, task.work]
  // A server that the worker has left running would hold the check's ports, and keep the checkout from going.
  const worker = host.live(parts.lines.current(task.worker))
  if (worker?.background().length)
    await worker.stopBackground(backgroundOf(await turnsNow(parts, task), worker.background()))
  if (task.reviews) return {}
  const repository = await worktrees.repositoryOf(plans.place(id).plan)
  const { work } = await worktrees.save(id)
  const { checkout } = work
  if (!answered || !checkout) return {}
  const unresolved = await unresolvedIn(repository.git, id, checkout)
  if (unresolved.length > 0) return { problem: { code: 'conflict-unresolved', params: { files: fewOf(unresolved) } } }
  const refusal = task.check && (await lookAround(parts, task)).refusal
  if (refusal) return { run: refusal }
  try {
    const place = { repository, signal }
    const hasFailedOnBase = task.check?.last?.onBase !== undefined
    if (hasFailedOnBase && (await moveOntoMended(parts, place, task)))
      return await inWorktree(parts, task, answered, signal)
    const hasCode = async (): Promise<boolean> =>
      changesCode(await changesBetween(repository.git, checkout.base, checkout.saved))
    // Work that a worker has left as it was, in answer to a reviewer, has been decided on.
    const isDecided = task.fallback?.saved === checkout.saved
    const mayGoBack =
      plans.place(id).plan.landsAnyway && !isDecided && goesBack((task.check?.runs ?? 0) + 1, await hasCode())
    const { failed, doubts } = await judgeWork(parts, place, task, { ...checkout, work }, mayGoBack)
    const [excused] = oldFailuresAmong(doubts)
    const isOld = excused ?? failed?.run.onBase
    if (isOld && (await moveOntoMended(parts, place, task))) return await inWorktree(parts, task, answered, signal)
    const ofMessage = { refusal: refusalAmong(doubts) }
    if (excused && !failed)
      return { ...ofMessage, run: { passed: false, ended: excused.params.ended, output: '', isExcused: true } }
    const isProvedNow = !failed && plans.place(id).plan.isLone && lacksProof(task, work)
    if (!failed)
      return { ...ofMessage, run: isProvedNow ? { ...PASSED, proof: await proveAlone(parts, task, signal) } : PASSED }
    const run = await explained(parts, task, failed, signal)
    return { run, oldFailure: run.onBase && { changesCode: await hasCode(), isKnown: false } }
  } catch (error) {
    const cause = await causeOf(error, host)
    if (!task.check || liesWithMachine(cause)) throw error
    // The work is saved, and a clean checkout that cannot be made is nothing that its worker can mend.
    const output = toModel(cause)
    return { run: { passed: false, ended: { code: 'did-not-run' }, output }, maySendBack: false }
  }
}

async function inSharedCheckout(parts: Parts, task: Task, signal: AbortSignal): Promise<Result> {
  if (!task.check) return {}
  const { cwd, refusal } = await lookAround(parts, task)
  if (refusal) return { run: refusal }
  const runner = await runnerFor(parts, task, signal)
  const run = await checkShared(parts, task, task.check.command, cwd, runner)
  await requireRunnable('check', task.check.command, run, runner)
  return { run }
}

export function verifier(parts: Parts): Verify {
  const { host, tasks, activity } = parts
  return async (task, { turn, answered, maySendBack }, signal) => {
    if (isVerified(task, turn)) return
    await host.live(turn.session)?.flush()
    const asProblem = async (error: unknown): Promise<Result> => {
      const problem = await causeOf(error, host)
      if (!task.work && !liesWithMachine(problem)) throw error
      return { problem }
    }
    const checking = tasks.whileChecking(task.id, () =>
      (task.work ? inWorktree(parts, task, answered, signal) : inSharedCheckout(parts, task, signal)).catch(asProblem),
    )
    // The board shows that the check has begun.
    activity.touch(task.worker)
    const seen = { kind: 'verified', turn, command: task.check?.command, maySendBack, ...(await checking) } as const
    const lacksRetryModel = seen.run?.passed === false && (await lacksModel(host, task.retryModel))
    if (signal.aborted) return
    if (!answered || !seen.problem || !liesWithMachine(seen.problem))
      await tellVerified(parts, task.id, { ...seen, lacksRetryModel })
    else if (seen.command === tasks.find(task.id)?.check?.command) await hinder(parts, task.id, seen.problem)
  }
}
