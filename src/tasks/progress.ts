/** What a task's turns say of its progress. The rules are pure, and `observe-worker.ts` gathers what they read. */
import type { Background } from '../host/port.ts'
import { kindOf } from '../protocol/mail-ids.ts'
import type { TaskReason } from '../protocol/reasons/tasks.ts'
import { backgroundWait } from '../sessions/lines/state.ts'
import { type TurnEnd, type Input, waitOf } from '../sessions/log/facts.ts'
import type { Mask } from '../util/mask.ts'
import { oneLine } from '../util/text.ts'
import { backgroundOf, type TaskTurn, type TaskTurns, wordsOf } from './turns.ts'

export type Progress =
  /** `lookAgainMs` says when the progress changes by itself, if nothing else happens. */
  | { readonly status: 'running'; readonly lookAgainMs?: number }
  | { readonly status: 'waiting' | 'blocked'; readonly why: TaskReason }
  | { readonly status: 'interrupted' }
  | { readonly status: 'completed' | 'failed' | 'cancelled'; readonly why: TaskReason | undefined }

/** What is known of a worker beyond the task's turns. */
export interface WorkerState {
  /** A turn has begun, and its log does not yet show whose it is. */
  readonly startingTurn: boolean
  /** The worker's session is a successor that has not yet taken the handoff package. */
  readonly awaitsPackage: boolean
  readonly background: readonly Background[]
  readonly goalArmed: boolean
  /** A restart ended the worker's subagents or jobs. */
  readonly lostBackground: boolean
  readonly amendmentOnItsWay: boolean
  /** The file for which the worker is queued. The path is empty while the mail that frees the file is on its way. */
  readonly awaitedFile: string | undefined
  /** When the next one-time reminder that the task set is due. */
  readonly remindedAt: number | undefined
}

/** The brief asks for this line. The worker's words can lower a status and never raise one. */
const STATUS_LINE = /^[\s>*_#`-]*(?:status|状态)[\s*_`]*[:：][\s*_`]*(done|blocked|needs[- ]decision)\b/gim

/** A freed file, a reminder or an amended brief answers what the worker said before it, "blocked" included. */
function sinceLastUnblocked(turns: readonly TaskTurn[]): readonly TaskTurn[] {
  const unblocks = ({ author, id }: Input): boolean =>
    author === 'reminder' || (author === 'mail' && ['claim', 'brief'].includes(kindOf(id)))
  return turns.slice(
    Math.max(
      0,
      turns.findLastIndex(({ turn }) => turn.inputs.some(unblocks)),
    ),
  )
}

function progressAfter({ kind, detail }: TurnEnd, words: string, mask: Mask): Progress {
  const show = (text: string): string => oneLine(mask(text), 450)
  switch (kind) {
    case 'completed': {
      const stated = [...words.matchAll(STATUS_LINE)].at(-1)?.[1]?.toLowerCase() ?? 'done'
      if (stated === 'done') return { status: 'completed', why: words ? undefined : { code: 'empty-reply' } }
      return { status: 'failed', why: { code: 'stopped-short', params: { stated } } }
    }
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

/** There is no answer while a turn begins whose owner is not yet in the log. */
export function progressOf(
  { turns, cutOff, hasGoal }: TaskTurns,
  worker: WorkerState,
  now: number,
  mask: Mask,
): Progress | undefined {
  if (worker.awaitsPackage) return { status: 'running' }
  const last = turns.at(-1)?.turn
  if (!last?.end) {
    const wait = waitOf(last)
    if (!wait) return { status: 'running' }
    const why: TaskReason =
      wait.on === 'approval' ? { code: 'awaits-approval', params: { tool: wait.tool } } : { code: 'awaits-answer' }
    return { status: 'blocked', why }
  }
  if (worker.startingTurn && last.end.kind !== 'stopped') return undefined
  if (cutOff || (worker.lostBackground && last.end.kind === 'completed')) return { status: 'interrupted' }
  if (last.end.kind !== 'stopped') {
    const wait = backgroundWait(backgroundOf(turns, worker.background), last.end.time, now)
    if (wait === Infinity || worker.amendmentOnItsWay || (hasGoal && worker.goalArmed)) return { status: 'running' }
    if (wait > 0) return { status: 'running', lookAgainMs: wait }
  }
  if (worker.awaitedFile !== undefined && last.end.kind === 'completed')
    return { status: 'waiting', why: { code: 'awaits-file', params: { path: worker.awaitedFile } } }
  if (worker.remindedAt !== undefined && last.end.kind === 'completed')
    return { status: 'waiting', why: { code: 'awaits-reminder', params: { dueAt: worker.remindedAt } } }
  return progressAfter(last.end, wordsOf(sinceLastUnblocked(turns)), mask)
}
