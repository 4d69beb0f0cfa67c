/**
 * This file finds out how a command ended. DSH takes a failing command for a successful tool call, so the call's status
 * does not say.
 */
import type { CommandEnding } from '../../protocol/reasons/endings.ts'
import { isSignalExit } from '../../util/signals.ts'

/** DSH logs a settlement when a job ends. */
export interface Settlement {
  readonly status: string
  readonly cause?: string | undefined
  readonly detail?: string | undefined
}

const KILLED_AS: Readonly<Record<string, CommandEnding>> = {
  kill: { code: 'stopped' },
  teardown: { code: 'interrupted' },
}

export function exited(exitCode: number): CommandEnding {
  return { code: 'exited', params: { exitCode } }
}

/** DSH's standard shell runs each command as a job, whose settlement no output can imitate. */
export function endingOfJob({ status, cause = '', detail = '' }: Settlement): CommandEnding {
  if (status === 'killed') return KILLED_AS[cause] ?? { code: 'killed' }
  if (status === 'failed' || detail.includes('the command did not run')) return { code: 'did-not-run' }
  const code = status === 'completed' ? /^exit code: (-?\d+)(?:;|$)/.exec(detail)?.[1] : undefined
  return code === undefined ? { code: 'unknown' } : exited(Number(code))
}

/** The Minimal preset's shell ends each result with this marker, and lasts from one call to the next. */
export const LASTING_SHELL_MARKER = /(?:^|\n)\[Command finished with exit code (-?\d+)\]$/

const RESET_NOTE = /\nThe persistent \w+ shell was reset[^\n]*$/
const SPILL_NOTE = /\n\n\([^\n]*Full formatted result stored at: [^\n]*\)$/

/** Gives the end of a result, without the notes that DSH puts after its markers. */
export function endOf(output: string): string {
  return output.slice(-2000).replace(SPILL_NOTE, '').replace(RESET_NOTE, '')
}

/**
 * Reads the ending of a command that was no job from the markers that close its result. `marksFailures` says that the
 * tool is known to mark every ending but exit 0. Output can imitate a marker but cannot hide the real one, so it can
 * make a command look worse and never better.
 */
export function endingOfText(output: string, marksFailures: boolean): CommandEnding {
  const lines = endOf(output).split('\n').slice(-3)
  const last = lines.at(-1) ?? ''
  const code = (LASTING_SHELL_MARKER.exec(last) ?? /^\[(?:exit code:|shell exited: code) (-?\d+)\]$/.exec(last))?.[1]
  const has = (marker: RegExp): boolean => last.startsWith('[') && lines.some(line => marker.test(line))
  if (has(/^\[(?:timed out after \d+ms|Command timed out or OOM)\]$/)) return { code: 'timed-out' }
  if (has(/^\[stopped: /)) return { code: 'stopped' }
  if (has(/^\[(?:shell )?killed by signal: \w+\]$/)) return { code: 'killed' }
  if (code !== undefined) return exited(Number(code))
  const saysMore =
    /^\[.*\]$/.test(last) || lines.some(line => /^started background job |moved to background job /.test(line))
  return marksFailures && !saysMore ? exited(0) : { code: 'unknown' }
}

export function succeeded(ended: CommandEnding): boolean {
  return ended.code === 'exited' && ended.params.exitCode === 0
}

/** Says whether a signal from outside DSH and the plugin ended a command, so that nobody knows how far it got. */
export function wasKilled(ended: CommandEnding): boolean {
  return ended.code === 'killed' || (ended.code === 'exited' && isSignalExit(ended.params.exitCode))
}
