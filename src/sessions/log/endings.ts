/** How a command ended. DSH takes a failing command for a successful tool call, so the call's status does not say. */
import { isSignalExit } from '../../util/signals.ts'

export const IN_BACKGROUND = 'running in the background'

/** The settlement of a job, as DSH logs it. */
export interface Settlement {
  readonly status: string
  readonly cause?: string | undefined
  readonly detail?: string | undefined
}

const KILLED_AS: Readonly<Record<string, string>> = { kill: 'stopped', teardown: 'interrupted', producer: 'killed' }

/** DSH's standard shell runs each command as a job, whose settlement no output can imitate. */
export function endingOfJob({ status, cause = '', detail = '' }: Settlement): string {
  if (status === 'killed') return KILLED_AS[cause] ?? 'killed'
  if (status === 'failed' || detail.includes('the command did not run')) return 'did not run'
  const code = status === 'completed' ? /^exit code: (-?\d+)(?:;|$)/.exec(detail)?.[1] : undefined
  return code === undefined ? 'unknown' : `exit ${code}`
}

/** The Minimal preset's shell ends each result with this marker, and lasts from one call to the next. */
export const LASTING_SHELL_MARKER = /(?:^|\n)\[Command finished with exit code (-?\d+)\]$/

const RESET_NOTE = /\nThe persistent \w+ shell was reset[^\n]*$/
const SPILL_NOTE = /\n\n\([^\n]*Full formatted result stored at: [^\n]*\)$/

/** The end of a result, without the notes that DSH puts after its markers. */
export function endOf(output: string): string {
  return output.slice(-2000).replace(SPILL_NOTE, '').replace(RESET_NOTE, '')
}

/**
 * The ending of a command that was no job, from the markers that close its result. `marksFailures` says that the
 * tool is known to mark every ending but exit 0. Output can imitate a marker and cannot hide the real one, so it
 * can make a command look worse and never better.
 */
export function endingOfText(output: string, marksFailures: boolean): string {
  const lines = endOf(output).split('\n').slice(-3)
  const last = lines.at(-1) ?? ''
  const code = (LASTING_SHELL_MARKER.exec(last) ?? /^\[(?:exit code:|shell exited: code) (-?\d+)\]$/.exec(last))?.[1]
  const has = (marker: RegExp): boolean => last.startsWith('[') && lines.some(line => marker.test(line))
  if (has(/^\[(?:timed out after \d+ms|Command timed out or OOM)\]$/)) return 'timed out'
  if (has(/^\[stopped: /)) return 'stopped'
  if (has(/^\[(?:shell )?killed by signal: \w+\]$/)) return 'killed'
  if (code !== undefined) return `exit ${code}`
  const saysMore =
    /^\[.*\]$/.test(last) || lines.some(line => /^started background job |moved to background job /.test(line))
  return marksFailures && !saysMore ? 'exit 0' : 'unknown'
}

export function exitCodeOf(ended: string): number | undefined {
  return ended.startsWith('exit ') ? Number(ended.slice('exit '.length)) : undefined
}

/** A signal that neither DSH nor the plugin sent ended it, so nobody knows how far it got. */
export function wasKilled(ended: string): boolean {
  return ended === 'killed' || isSignalExit(exitCodeOf(ended) ?? 0)
}
