/** Where a started task stands. Pure: the tracker gathers what it needs and acts on the answer. */
import type { Background } from '../host/port.ts'
import { backgroundWait } from '../sessions/lines/state.ts'
import { type Ending, type Input, waitOf } from '../sessions/log/facts.ts'
import { kindOf } from '../protocol/mail-ids.ts'
import { isoTime } from '../util/text.ts'
import { backgroundOf, type TaskTurn, type TaskTurns, wordsOf } from './turns.ts'

export interface Standing {
  readonly status: 'running' | 'waiting' | 'blocked' | 'interrupted' | 'completed' | 'failed' | 'cancelled'
  readonly note?: string | undefined
  /** When to look again, if nothing else happens. */
  readonly lookAgainMs?: number
}

export interface Worker {
  /** A turn has begun, and its log does not yet show whose it is. */
  readonly startingTurn: boolean
  /** It is a successor that has not yet taken the handoff package. */
  readonly awaitsPackage: boolean
  readonly background: readonly Background[]
  readonly goalArmed: boolean
  /** A restart ended its subagents or jobs. */
  readonly lostBackground: boolean
  readonly amendmentOnItsWay: boolean
  /** The file that it was denied and is queued for, until it has been told that the file is free. */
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

function standingAfter({ kind, detail }: Ending, words: string): Standing {
  switch (kind) {
    case 'completed': {
      const stated = [...words.matchAll(STATUS_LINE)].at(-1)?.[1]?.toLowerCase() ?? 'done'
      if (stated === 'done')
        return { status: 'completed', note: words ? undefined : 'The worker ended with an empty reply.' }
      return { status: 'failed', note: `The worker stopped short and gives its status as "${stated}".` }
    }
    case 'stopped':
      return { status: 'cancelled', note: 'The person stopped the worker.' }
    case 'aborted':
      return { status: 'cancelled', note: `A plugin stopped the worker's turn${detail ? `: ${detail}` : '.'}` }
    case 'max-tokens':
      return { status: 'failed', note: "The model reached its output token limit, so the worker's reply is cut off." }
    case 'error':
      return { status: 'failed', note: `The worker's turn ended in an error: ${detail}` }
    default:
      return { status: 'failed', note: `The worker's turn ended as "${kind}".` }
  }
}

/** `undefined` while it cannot be told. */
export function standingOf({ turns, cutOff, hasGoal }: TaskTurns, worker: Worker, now: number): Standing | undefined {
  if (worker.awaitsPackage) return { status: 'running' }
  const last = turns.at(-1)?.turn
  if (!last?.end) {
    const wait = waitOf(last)
    if (!wait) return { status: 'running' }
    const what = wait.on === 'approval' ? `an approval for ${wait.tool}` : 'an answer to a question'
    return { status: 'blocked', note: `The worker waits on the person for ${what}.` }
  }
  if (worker.startingTurn && last.end.kind !== 'stopped') return undefined
  if (cutOff || (worker.lostBackground && last.end.kind === 'completed')) {
    return {
      status: 'interrupted',
      note: 'DSH stopped while the worker was at work. It goes on when the person continues that session.',
    }
  }
  if (last.end.kind !== 'stopped') {
    const wait = backgroundWait(backgroundOf(turns, worker.background), last.end.time, now)
    if (wait === Infinity || worker.amendmentOnItsWay || (hasGoal && worker.goalArmed)) return { status: 'running' }
    if (wait > 0) return { status: 'running', lookAgainMs: wait }
  }
  if (worker.awaitedFile !== undefined && last.end.kind === 'completed') {
    return {
      status: 'waiting',
      note: `The worker waits for a file that another session holds${worker.awaitedFile && `: ${worker.awaitedFile}`}.`,
    }
  }
  if (worker.remindedAt !== undefined && last.end.kind === 'completed') {
    return {
      status: 'waiting',
      note: `The worker waits for a reminder that it set, due at ${isoTime(worker.remindedAt)}.`,
    }
  }
  return standingAfter(last.end, wordsOf(sinceLastUnblocked(turns)))
}
