/** Puts work that has passed its check to the proof. The proofs of a plan run side by side, and beside its queue. */
import { proofOf } from '../../checks/proof/index.ts'
import type { Candidate } from '../../checks/trial.ts'
import type { Plan, Work } from '../../ledger/plan.ts'
import { checkDue, type Proof, type Task } from '../../ledger/task.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { refusalFor } from '../../wording/say.ts'
import { requestForTest } from '../model/proving.ts'
import { beingProved } from '../model/standing.ts'
import { pieceOf } from '../model/transitions.ts'
import type { Using } from '../parts.ts'
import { Jobs } from '../workers/jobs.ts'
import { canBeReached } from '../workers/occupants.ts'
import { candidateOf, type JudgeParts, wholeOf } from './judge.ts'
import { theChecks } from './stages.ts'

type Parts = JudgeParts & Using<'worktrees'>

export function proofFor(candidate: Candidate, { kind }: Task): Promise<Proof> {
  return proofOf(candidate, { kind: kind === 'refactor' ? kind : 'change', onBase: candidate.onBase })
}

/** Gives the record of the proof of a task's saved commit. One that cannot be run has its cause. */
async function proofOfWork(
  parts: Parts,
  task: Task,
  signal: AbortSignal | undefined,
): Promise<NonNullable<Work['proof']>> {
  const { host, plans, pool, worktrees } = parts
  const { plan, work } = plans.place(task.work ?? '')
  const [piece] = pieceOf(work)
  const check = checkDue(task)
  if (!piece || check === undefined) throw new Error(`Task ${task.id} has nothing to prove.`)
  const run = async (): Promise<Proof> => {
    const repository = await worktrees.repositoryOf(plan)
    return pool.lend(repository, async spare => {
      const candidate = await candidateOf(parts, { repository, spare, signal }, plan, wholeOf(task, piece))
      if (task.nextCheck === undefined) return proofFor(candidate, task)
      // The plan has got this check since the task ended. The work has yet to pass it, and does not go back for it.
      const { passed } = await theChecks({ ...candidate, oldFailureIs: undefined })
      return passed?.length ? { ...(await proofFor(candidate, task)), mayAskForTest: false } : {}
    })
  }
  const proof = await run().catch(async (error: unknown): Promise<Proof> => {
    signal?.throwIfAborted()
    return { problem: await causeOf(error, host) }
  })
  return { ...proof, commit: piece.saved, check, at: host.clock.now() }
}

/** A lone task is proved before it ends, since its report has the result. */
export async function proveAlone(parts: Parts, task: Task, signal: AbortSignal | undefined): Promise<Proof> {
  const proof = await proofOfWork(parts, task, signal)
  await parts.plans.tellWork(task.work ?? '', { kind: 'proved', proof })
  return proof
}

/** The prover remembers nothing that the ledger does not, so a crash only repeats a proof. */
export class Prover {
  readonly #jobs: Jobs
  readonly #running = new Map<string, Promise<unknown>>()

  constructor(private readonly parts: Parts & Using<'problems' | 'activity' | 'tasks'>) {
    this.#jobs = new Jobs(parts)
  }

  start(): void {
    const { ledger, problems } = this.parts
    const lookAtAll = (): void => {
      for (const task of ledger.data.plans.flatMap(plan => beingProved(ledger.data, plan)))
        if (!this.#running.has(this.#keyOf(task))) problems.detach('Proving a task', this.#prove(task))
    }
    ledger.onChange(lookAtAll)
    lookAtAll()
  }

  /** Waits for the plan's proofs, and says whether there were any. */
  async settle(plan: Plan): Promise<boolean> {
    const due = beingProved(this.parts.ledger.data, plan)
    await Promise.all(due.map(task => this.#running.get(this.#keyOf(task)) ?? this.#prove(task)))
    return due.length > 0
  }

  #keyOf(task: Task): string {
    const { id, briefs } = task
    return JSON.stringify([id, briefs.length, checkDue(task), this.parts.plans.place(id).work.checkout?.saved])
  }

  /** The proof and the request for a test are one write, so that the work cannot land between the two. */
  #prove(task: Task): Promise<unknown> {
    const { parts } = this
    const { ledger, plans, tasks, activity } = parts
    const [key, { id }] = [this.#keyOf(task), plans.place(task.id).plan]
    const isWanted = (): boolean => beingProved(ledger.data, plans.get(id)).some(each => this.#keyOf(each) === key)
    const job = async (signal: AbortSignal): Promise<void> => {
      const proof = await proofOfWork(parts, task, signal)
      const request = requestForTest(task, proof)
      const goesBack = request !== undefined && (await canBeReached(parts, task))
      await ledger.update(write => {
        if (!isWanted()) return
        plans.tellIn(write, id, { kind: 'about-work', work: task.id, event: { kind: 'proved', proof } })
        if (goesBack) tasks.observeIn(write, task.id, { kind: 'amended', text: request.brief, cause: request.cause })
      })
      for (const line of [task.leader, task.worker]) activity.touch(line)
    }
    const running = this.#jobs.run(key, isWanted, job).then(isDone => {
      if (!isDone && isWanted()) throw refusalFor({ code: 'shutting-down' })
    })
    this.#running.set(key, running)
    return running.finally(() => this.#running.delete(key))
  }
}
