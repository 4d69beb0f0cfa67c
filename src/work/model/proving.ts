/** The rules of a proof: when one is due, which one holds, and what it means. They are pure. */
import type { Work } from '../../ledger/plan.ts'
import { checkDue, isCompleted, type Order, type Proof, type Task } from '../../ledger/task.ts'
import type { Doubt } from '../../protocol/reasons/findings.ts'

const NOT_READ = 'The check passes even when the code that you changed cannot be loaded, so no test reads that code.'
const NOT_NEEDED =
  'The check passes with your tests also when your other changes are taken away, so no test shows what they do.'

/** A proof counts only while the commit that it tried is the saved one. */
export function standingProof({ checkout, proof }: Pick<Work, 'checkout' | 'proof'>): Proof | undefined {
  return proof?.commit === checkout?.saved ? proof : undefined
}

export function proofOfTask({ check, kind }: Task, work: Work | undefined): Proof | undefined {
  if (kind === 'research' || !check?.last?.passed) return undefined
  return work ? standingProof(work) : check.last.proof
}

/** A proof is of one check, so a new check needs a new proof. */
export function lacksProof(task: Task, work: Work): boolean {
  const check = checkDue(task)
  return task.kind !== 'research' && check !== undefined && !(standingProof(work) && work.proof?.check === check)
}

/** A plan's task is proved after it has completed, so that it holds no slot meanwhile. */
export function awaitsProof(task: Task, work: Work): boolean {
  const hasPassed = isCompleted(task) && task.check?.last?.passed === true
  return hasPassed && (work.state.kind === 'accepted' || work.state.kind === 'landed') && lacksProof(task, work)
}

export function doubtsFromProof(proof: Proof | undefined): Doubt[] {
  if (proof?.problem) return [{ code: 'proof-not-run', params: { cause: proof.problem } }]
  return proof?.label === 'none' ? [{ code: 'code-not-read' }] : []
}

/** Gives the order with which a task goes back for a test. It does so once. */
export function requestForTest({ wasAskedForTest }: Task, proof: Proof | undefined): Order | undefined {
  if (wasAskedForTest || !proof?.mayAskForTest) return undefined
  return { brief: proof.label === 'none' ? NOT_READ : NOT_NEEDED, cause: 'no-test', mode: 'queue' }
}
