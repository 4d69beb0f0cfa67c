/** This file gathers what the person's review of a task or a plan shows, and what they can do from there. */
import { Git } from '../../../disk/git/git.ts'
import { isPlan, type Plan, tipOf } from '../../../ledger/plan.ts'
import { type CheckRun, isOpen, standingCheck, type Task } from '../../../ledger/task.ts'
import type { Changes } from '../../../ledger/worktree.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import type { CheckView, ReviewFacts } from '../../../protocol/views.ts'
import { betweenCommits } from '../../../runtime/review/commits.ts'
import { inSharedCheckout } from '../../../runtime/review/shared.ts'
import { type DiffSource, NO_DIFF, type Reviewable } from '../../../runtime/review/source.ts'
import { type Owner, ownerOf } from '../../../work/model/owner.ts'
import { knownDoubts } from '../../../checks/doubts.ts'
import { turnsNow } from '../../../work/logs/logs.ts'
import { mergeable, requireFinished } from '../../../work/model/request.ts'
import { checkedOf, checksOfWhole, doubtsOf, isSettled } from '../../../work/model/standing.ts'
import { requireAmendable } from '../amendments.ts'
import { discardOf, undoableOf } from '../discards.ts'
import type { LeaderParts } from '../parts.ts'
import { takenBackNotice, tellLeader, undoneNotice } from './notices.ts'
import { mergeCheckOf, versionOfWork } from './views.ts'

type Parts = Pick<LeaderParts, 'host' | 'ledger' | 'reader' | 'lines' | 'directory' | 'post' | 'changes' | 'tasks'>

/** The tools' own tests decide what the page offers, so that the two cannot differ. */
function unlessRefused<Result>(test: () => Result): { result: Result } | undefined {
  try {
    return { result: test() }
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

function checkView(command: string, run: CheckRun | undefined): CheckView {
  return { command, ended: run?.ended, output: run?.output, log: run?.log }
}

function checkOfTask(task: Task, owner: Owner | undefined): CheckView | undefined {
  const [ofMerge, own] = [mergeCheckOf(task), standingCheck(task)]
  if (ofMerge) return { ...checkView(ofMerge.command, ofMerge.run), isOfMerge: true }
  return own ? checkView(own.command, own.last) : owner?.check && { command: owner.check.command }
}

function checkOfPlan({ ledger }: Parts, plan: Plan): CheckView | undefined {
  const { failed, passed = [] } = checkedOf(plan) ?? {}
  if (failed) return checkView(failed.command, failed.run)
  const commands = checksOfWhole(ledger.data, plan)
  const hasPassed = commands.every(command => passed.includes(command))
  if (commands.length === 0) return undefined
  return { command: commands.join('; '), ended: hasPassed ? { code: 'exited', params: { exitCode: 0 } } : undefined }
}

function commonFacts(
  parts: Parts,
  work: Task | Plan,
  changes: Changes | undefined,
): Pick<ReviewFacts, 'version' | 'source' | 'leftOut' | 'leftOutMore' | 'discardsToo'> {
  const { discarded = [], cancelled = [] } = unlessRefused(() => discardOf(parts, work))?.result ?? {}
  const others = [...discarded, ...cancelled].filter(task => task.id !== work.id && task.plan?.id !== work.id)
  return {
    version: versionOfWork(parts.ledger.data, work),
    source: 'commit',
    leftOut: changes?.leftOut ?? [],
    leftOutMore: changes?.leftOutMore ?? 0,
    discardsToo: discarded.length > 0 ? others.map(({ id }) => id) : undefined,
  }
}

/** A merge moves the checkout's base up to its work. The work is then the target's commit, if the merge made one. */
async function diffOfWorktree({ host }: Parts, { id, worktree }: Owner): Promise<DiffSource> {
  const { repository, checkout, merged } = worktree
  const git = new Git(host, { cwd: repository })
  if (checkout && checkout.base !== checkout.saved) return betweenCommits(git, checkout.base, checkout.saved)
  const message = merged && (await git.ask('cat-file', 'commit', merged))
  return merged && message?.includes(`\nTask ${id}`) ? betweenCommits(git, `${merged}^`, merged) : NO_DIFF
}

function ofPlan(parts: Parts, plan: Plan): Reviewable {
  const { host, ledger } = parts
  const isReady = isSettled(ledger.data, plan) && unlessRefused(() => requireFinished(ledger.data, plan))
  return {
    facts: {
      ...commonFacts(parts, plan, plan.ended?.changes),
      commit: tipOf(plan),
      check: checkOfPlan(parts, plan),
      doubts: doubtsOf(ledger.data, plan),
      canMerge: !plan.merged && Boolean(plan.ended && isReady),
      canAmend: !plan.merged && !plan.merging && plan.landed.length > 0,
    },
    diff: betweenCommits(new Git(host, { cwd: plan.repository }), plan.base, tipOf(plan)),
  }
}

export async function reviewOf(parts: Parts, work: Task | Plan): Promise<Reviewable> {
  if (isPlan(work)) return ofPlan(parts, work)
  const { ledger, directory, changes } = parts
  const owner = ownerOf(ledger.data, work)
  const facts = {
    ...commonFacts(parts, work, owner?.worktree.changes),
    check: checkOfTask(work, owner),
    canAmend: unlessRefused(() => requireAmendable(parts, work, {})) !== undefined,
  }
  if (owner) {
    const { worktree } = owner
    const doubts = knownDoubts(worktree, (work.check ?? owner.check)?.command)
    const canMerge = !worktree.merged && unlessRefused(() => mergeable(ledger.data, work)) !== undefined
    return {
      facts: { ...facts, commit: worktree.checkout?.saved, doubts, canMerge },
      diff: await diffOfWorktree(parts, owner),
    }
  }
  const turns = await turnsNow(parts, work)
  const [first] = turns
  const shared = first && {
    work: await undoableOf(parts, work),
    folder: directory.folderOf(first.facts.header) ?? '/',
    isUnderWay: isOpen(work) || work.state.kind === 'stopping',
    afterUndo: (paths: readonly string[]) => tellLeader(parts, undoneNotice(work, paths)),
    afterTakeBack: (paths: readonly string[]) => tellLeader(parts, takenBackNotice(work, paths)),
  }
  const source = changes.isOn ? 'shared' : 'unrecorded'
  return {
    facts: { ...facts, source, doubts: work.check?.last?.doubts ?? [], canMerge: false, discardsToo: undefined },
    diff: shared ? inSharedCheckout(parts, shared) : NO_DIFF,
    shared,
  }
}
