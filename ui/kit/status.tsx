import type { ReactNode } from 'react'
import type { LineView, MergeView, TaskView } from '../../src/protocol/views.ts'
import { StateDot } from '../host/primitives.ts'

export type Tone = 'done' | 'warning' | 'ongoing' | 'error' | 'quiet'

export const TASK_TONES: Record<TaskView['status'], Tone> = {
  blocked: 'warning',
  interrupted: 'warning',
  paused: 'warning',
  failed: 'error',
  running: 'ongoing',
  queued: 'quiet',
  waiting: 'quiet',
  completed: 'done',
  cancelled: 'quiet',
}

export const VERDICT_TONES = { passed: 'done', doubtful: 'warning', failed: 'error', unchecked: 'quiet' } as const

export const MERGE_TONES: Record<MergeView['state'], Tone> = {
  unmerged: 'quiet',
  landed: 'done',
  merging: 'ongoing',
  refused: 'error',
  merged: 'done',
  discarded: 'quiet',
}

export const LINE_TONES: Record<LineView['status'], Tone> = {
  waiting: 'warning',
  interrupted: 'warning',
  failed: 'error',
  running: 'ongoing',
  idle: 'quiet',
  offline: 'quiet',
}

/**
 * Ongoing work gets a plain dot, because DSH's has eight animations, and fifty of those make a click take half a
 * second.
 */
export function Dot({ tone }: { tone: Tone }): ReactNode {
  if (tone === 'quiet' || tone === 'ongoing') return <span className="cs-dot" data-tone={tone} aria-hidden />
  return <StateDot state={tone} />
}

export function Tag({ tone = 'quiet', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="cs-tag" data-tone={tone}>
      {children}
    </span>
  )
}
