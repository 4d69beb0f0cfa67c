import { setTimeout as sleep } from 'node:timers/promises'
import { isOpen, type Task } from '../ledger/schema.ts'
import type { MailParts } from '../mail/parts.ts'
import { messageOf } from '../util/errors.ts'
import { currentMask } from '../util/mask.ts'
import { RETRY_MS } from '../util/reconciler.ts'
import { runCheck } from './check.ts'
import { refusalOfUnseenWork } from './elsewhere.ts'
import { commitWork } from './git/commit.ts'
import { ownerOf } from './git/owner.ts'
import { TaskTree } from './git/worktree.ts'
import { failedCheckMail } from './letters.ts'
import type { Standing } from './progress.ts'
import { allCallsOf } from './report.ts'
import { findTask } from './start.ts'
import type { TaskTurn } from './turns.ts'

type Parts = Pick<
  MailParts,
  'host' | 'problems' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'post'
>

const SENT_BACK_AT_MOST = 2

interface Work {
  readonly turns: readonly TaskTurn[]
  readonly last: TaskTurn
}

/**
 * What the plugin does itself when a worker says that it has finished: commits its worktree and runs its check.
 * That can take minutes, so it runs beside the tracker, which finds the result in the ledger. A crash only repeats it.
 */
export class Verifier {
  readonly #running = new Map<string, AbortController>()

  constructor(private readonly parts: Parts) {
    parts.host.onStop(() => this.#running.forEach(run => run.abort()))
  }

  /** How the task stands once its verification counts too. It starts one where that is due. */
  judge(task: Task, standing: Standing, turns: readonly TaskTurn[]): Standing {
    const last = turns.at(-1)
    const tree = this.#treeOf(task)
    if (last?.turn.end?.kind !== 'completed' || (!task.check && !tree)) return standing
    const { verified, check } = task
    if (verified?.session !== last.facts.header.id || verified.turn !== last.turn.number) {
      if (!this.#running.has(task.id)) this.#start(task, tree, { last, turns }, standing.status === 'completed')
      return { status: 'running' }
    }
    if (verified.problem) return { status: 'failed', note: `Its work could not be committed: ${verified.problem}` }
    if (!check?.last || check.last.passed || standing.status !== 'completed') return standing
    return {
      status: 'failed',
      note: `Its check failed (${check.last.ended}), in run ${check.runs} of at most ${SENT_BACK_AT_MOST + 1}.`,
    }
  }

  stop(id: string): void {
    this.#running.get(id)?.abort()
  }

  #treeOf(task: Task): TaskTree | undefined {
    const { host, ledger } = this.parts
    const owner = ownerOf(ledger.data, task)
    return owner && new TaskTree(host, owner.id, owner.worktree)
  }

  #start(task: Task, tree: TaskTree | undefined, work: Work, maySendBack: boolean): void {
    const { activity, problems } = this.parts
    const run = new AbortController()
    this.#running.set(task.id, run)
    void this.#verify(task, tree, work, maySendBack, run.signal)
      .catch((error: unknown) => {
        problems.failed("Checking a task's work", error)
        return sleep(RETRY_MS, undefined, { ref: false })
      })
      .then(() => {
        this.#running.delete(task.id)
        activity.touch(task.worker)
      })
  }

  async #verify(
    task: Task,
    tree: TaskTree | undefined,
    { last: { facts, turn }, turns }: Work,
    maySendBack: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    const { host, ledger, lines, post } = this.parts
    const mask = await currentMask(host)
    await host.live(facts.header.id)?.flush()
    const problem = tree && (await commitWork(this.parts, tree, task).then(() => undefined, messageOf))
    const root = facts.header.cwd ?? '/'
    const result =
      task.check && !problem
        ? ((await refusalOfUnseenWork(host, await allCallsOf(this.parts, turns), root, mask)) ??
          (await runCheck(this.parts, task.check.command, facts, root, signal)))
        : undefined
    if (signal.aborted) return
    await ledger.update(data => {
      const current = findTask(data, task.id)
      if (!current || !isOpen(current)) return
      current.verified = { session: facts.header.id, turn: turn.number, problem }
      if (!current.check || !result) return
      const runs = ++current.check.runs
      // What a passing check printed is of no use, and the ledger keeps finished tasks.
      current.check.last = result.passed ? { ...result, output: '' } : result
      if (result.passed || !maySendBack || runs > SENT_BACK_AT_MOST) return
      const mail = failedCheckMail(
        current,
        mask(current.check.command),
        result,
        SENT_BACK_AT_MOST + 1 - runs,
        lines.current(task.leader),
      )
      current.briefs.push(mail.id)
      post.add(data, mail)
    })
  }
}
