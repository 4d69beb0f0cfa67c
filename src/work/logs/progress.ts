/** What a task's turns say of its progress. The rules are pure, and `observe-worker.ts` gathers what they read. */
import type { Background } from '../../host/port.ts'
import { isBrake } from '../../ledger/task.ts'
import { kindOf } from '../../protocol/mail-ids.ts'
import type { TaskReason } from '../../protocol/reasons/tasks.ts'
import { backgroundWait } from '../../sessions/lines/state.ts'
import { type TurnEnd, type Input, waitOf } from '../../sessions/log/facts.ts'
import type { Mask } from '../../util/mask.ts'
import { oneLine } from '../../util/text.ts'
import type { Progress } from '../model/observations.ts'
import { failureOf } from './failures.ts'
import { asksForDecision, opensAsDone, statedIn } from './stated.ts'
import { answersOf, backgroundOf, type TaskTurn, type TaskTurns } from './turns.ts'

/** What is known of a worker beyond the task's turns. */
export interface WorkerState {
  /** A turn has begun, and its log does not yet show whose it is. */
  readonly startingTurn: boolean
  /** The worker's session is a successor that has not yet taken the handoff package. */
  readonly awaitsPackage: boolean
  readonly background: readonly Background[]
  /** The worker has a checkout of its own, whose jobs end with the task. */
  readonly hasCheckout?: boolean
  /** The machine has slept for this long since the task's last turn ended. */
  readonly asleepSinceTurn?: number
  readonly goalArmed: boolean
  /** A restart ended the worker's subagents or jobs. */
  readonly lostBackground: boolean
  /** A restart came while the worker waited for its provider. */
  readonly lostRetry: boolean
  readonly amendmentOnItsWay: boolean
  /** That amendment was made after the person had stopped the worker, and so overrules the stop. */
  readonly isAmendedAfterStop: boolean
  /** Why the plugin ended the task's last turn, if it did. */
  readonly heldFor: TaskReason | undefined
  /** This holds the task's requests back now. */
  readonly brake: TaskReason | undefined
  readonly provider: string
  /** The plugin no longer retries the provider by itself. */
  readonly hasGivenUp: boolean
  /**
   * The worker waits for its model. Its log last grew at `since`, and it counts as silent from the time `from`.
   */
  readonly silence: { readonly since: number; readonly from: number } | undefined
  /** The file for which the worker is queued. The path is empty while the mail that frees the file is on its way. */
  readonly awaitedFile: string | undefined
  /** When the next one-time reminder that the task set is due. */
  readonly remindedAt: number | undefined
}

function since(turns: readonly TaskTurn[], isWanted: (input: Input) => boolean): readonly TaskTurn[] {
  const index = turns.findLastIndex(({ turn }) => turn.inputs.some(isWanted))
  return turns.slice(Math.max(0, index))
}

/** A freed file or a reminder ends what the worker was waiting for. */
function endsWait({ author, id }: Input): boolean {
  return author === 'reminder' || (author === 'mail' && kindOf(id) === 'claim')
}

/** Gives the turns since the worker's wait ended, or since an amendment or the person answered it. */
export function sinceLastUnblocked(turns: readonly TaskTurn[]): readonly TaskTurn[] {
  const answers = ({ author, id }: Input): boolean =>
    author === 'person' || (author === 'mail' && kindOf(id) === 'brief')
  return since(turns, input => endsWait(input) || answers(input))
}

/**
 * The worker's words can lower a status and never raise one. Its latest statement counts. A message to the worker may
 * be a question and no decision, so the worker's earlier status stands until it says that it is done.
 */
function progressByWords(turns: readonly TaskTurn[], mask: Mask): Progress {
  const answers = answersOf(sinceLastUnblocked(turns))
  const fresh = answers.map(statedIn).findLast(Boolean)
  const standing = answersOf(since(turns, endsWait)).map(answer => statedIn(answer) ?? (opensAsDone(answer) && 'done'))
  const stated = fresh ?? (standing.findLast(Boolean) || 'done')
  if (stated === 'done') return { status: 'completed', why: answers.length > 0 ? undefined : { code: 'empty-reply' } }
  const doubt = fresh ? !asksForDecision(stated) && 'not-done' : 'not-restated'
  const params = { stated: oneLine(mask(stated), 60), ...(doubt && ({ doubt } as const)) }
  return { status: 'blocked', why: { code: 'awaits-decision', params } }
}

function progressAfter(end: TurnEnd, turns: readonly TaskTurn[], worker: WorkerState, mask: Mask): Progress {
  const { kind, detail } = end
  const show = (text: string): string => oneLine(mask(text), 450)
  const failure = failureOf(end)
  if (failure) {
    const code =
      failure === 'refusal' ? 'provider-refused' : worker.hasGivenUp ? 'provider-given-up' : 'provider-failed'
    return { status: 'paused', why: { code, params: { provider: worker.provider, detail: show(detail ?? '') } } }
  }
  switch (kind) {
    case 'completed':
      return progressByWords(turns, mask)
    case 'stopped':
      return { status: 'cancelled', why: { code: 'worker-stopped' } }
    case 'aborted':
      return { status: 'cancelled', why: { code: 'turn-aborted', params: { detail: detail && show(detail) } } }
    case 'max-tokens':
      return { status: 'failed', why: { code: 'output-limit' } }
    case 'error':
      return { status: 'failed', why: { code: 'turn-error', params: { detail: show(detail ?? 'unknown') } } }
    default:
      return { status: 'failed', why: { code: 'turn-unknown', params: { kind: show(kind) } } }
  }
}

function runningOrSilent({ silence }: WorkerState, now: number): Progress {
  if (!silence) return { status: 'running' }
  if (now < silence.from) return { status: 'running', lookAgainMs: silence.from - now }
  return { status: 'running', why: { code: 'silent', params: { since: silence.since } } }
}

/** There is no answer while a turn begins whose owner is not yet in the log. */
export function progressOf(
  { turns, cutOff, hasGoal }: TaskTurns,
  worker: WorkerState,
  now: number,
  mask: Mask,
): Progress | undefined {
  if (worker.awaitsPackage) return worker.brake ? { status: 'paused', why: worker.brake } : { status: 'running' }
  const last = turns.at(-1)?.turn
  if (!last?.end) {
    const wait = waitOf(last)
    if (!wait) return runningOrSilent(worker, now)
    const why: TaskReason =
      wait.on === 'approval' ? { code: 'awaits-approval', params: { tool: wait.tool } } : { code: 'awaits-answer' }
    return { status: 'blocked', why }
  }
  if (worker.startingTurn && last.end.kind !== 'stopped') return undefined
  if (cutOff || worker.lostRetry || (worker.lostBackground && last.end.kind === 'completed'))
    return { status: 'interrupted' }
  const { heldFor, brake, amendmentOnItsWay } = worker
  const byEnding = progressAfter(last.end, turns, worker, mask)
  const needsRequest = amendmentOnItsWay || isBrake(heldFor) || worker.awaitedFile === ''
  if (brake && needsRequest) return { status: 'paused', why: brake }
  if (amendmentOnItsWay && (last.end.kind !== 'stopped' || worker.isAmendedAfterStop)) return { status: 'running' }
  if (heldFor) return isBrake(heldFor) ? { status: 'released' } : { status: 'paused', why: heldFor }
  if (byEnding.status === 'paused') return byEnding
  if (last.end.kind !== 'stopped') {
    const idleSince = last.end.time + (worker.asleepSinceTurn ?? 0)
    const wait = backgroundWait(backgroundOf(turns, worker.background), idleSince, now)
    if (wait === Infinity || (hasGoal && worker.goalArmed)) return runningOrSilent(worker, now)
    const isDone = worker.hasCheckout && statedIn(answersOf(turns.slice(-1)).at(-1) ?? '') === 'done'
    if (wait > 0 && byEnding.status !== 'blocked' && !isDone) return { status: 'running', lookAgainMs: wait }
  }
  if (worker.awaitedFile !== undefined && last.end.kind === 'completed')
    return { status: 'waiting', why: { code: 'awaits-file', params: { path: worker.awaitedFile } } }
  if (worker.remindedAt !== undefined && last.end.kind === 'completed')
    return { status: 'waiting', why: { code: 'awaits-reminder', params: { dueAt: worker.remindedAt } } }
  return byEnding
}
