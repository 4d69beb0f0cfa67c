/** What a worker's log, git and the record of changes show that it did. Nothing here reads the worker's words. */
import type { RecordedFile } from '../../changes/work.ts'
import type { Invocation } from '../../disk/shell/parse.ts'
import type { Check, CheckRun } from '../../ledger/task.ts'
import type { Changes } from '../../ledger/checkout.ts'
import type { Work } from '../../ledger/plan.ts'
import type { CommandEnding } from '../../protocol/reasons/endings.ts'
import type { Doubt, Finding } from '../../protocol/reasons/findings.ts'
import type { CheckVerdict, ProofLabel, ReviewerResult } from '../../protocol/views.ts'
import { invocationsIn } from '../../sessions/log/effects.ts'
import { succeeded, wasKilled } from '../../sessions/log/endings.ts'
import type { Call, Command } from '../../sessions/log/facts.ts'
import type { Mask } from '../../util/mask.ts'
import { shortPath } from '../../util/paths.ts'
import { withBreaksMarked } from '../../util/text.ts'
import { doubtsAbout } from '../model/places.ts'
import { doubtsFromProof, standingProof } from '../model/proving.ts'

const FILES_SHOWN = 30
const COMMANDS_SHOWN = 15

export interface Evidence {
  /** The verdict comes from the plugin's own checks, and from nothing else. */
  readonly verdict: CheckVerdict | 'unchecked'
  readonly check:
    | {
        readonly command: string
        readonly runs: number
        readonly ended?: CommandEnding
        readonly output?: string
        readonly log?: string
        readonly onBase?: CheckRun['onBase']
      }
    | undefined
  readonly proof?: ProofLabel | undefined
  readonly review?: ReviewerResult | undefined
  /** Reasons not to take "it works" on trust. */
  readonly findings: readonly Finding[]
  readonly files_changed: readonly string[]
  readonly files_changed_more: number
  /** This comes from the record of changes or, like `left_out`, from git once a worktree's work has been saved. */
  readonly diffstat?: { readonly files: number; readonly added: number; readonly removed: number }
  readonly left_out?: Changes['leftOut']
  readonly left_out_more?: number
  readonly commands: readonly { readonly command: string; readonly ended: CommandEnding }[]
  readonly commands_more: number
}

const TEST_WORD =
  /(?:^|[^a-z])(?:tests?|specs?|check|pytest|unittest|jest|vitest|mocha|rspec|phpunit|ctest|tox|bats)(?:[^a-z]|$)|测试/i
const NO_TEST_RUNNER =
  /^(?:\[|awk|basename|cat|cd|chmod|cp|diff|dirname|echo|find|git|grep|head|less|ls|mkdir|mv|printf|rg|rm|sed|stat|tail|tee|test|touch|tree|wc|which)$/

const ONLY_INFORMS = /^(?:--version|-V|--help|-h|--collect-only|--co|--list(?:Tests|-tests)?|--showConfig|--no-run)$/

function looksLikeTests({ program = '', args }: Invocation): boolean {
  if (args.some(word => ONLY_INFORMS.test(word ?? ''))) return false
  if (NO_TEST_RUNNER.test(program) || ['install', 'i', 'add'].includes(args[0] ?? '')) return false
  return [program, ...args].some(word => word !== undefined && !/\s/.test(word) && TEST_WORD.test(word))
}

function isDoubtful({ ended }: Command): boolean {
  return !succeeded(ended) && ended.code !== 'in-background'
}

/** Only a command that ran to its own end or to its time limit has failed. */
function findingOnLastRun(command: string, ended: CommandEnding): Finding {
  if (ended.code === 'unknown') return { code: 'last-run-unknown', params: { command } }
  const ranToItsEnd = ended.code === 'timed-out' || (ended.code === 'exited' && !wasKilled(ended))
  return { code: ranToItsEnd ? 'last-run-failed' : 'last-run-unfinished', params: { command, ended } }
}

function findingsOf(calls: readonly Call[], show: (text: string) => string, cwd: string): Finding[] {
  const runs = calls.flatMap(({ command }, index) =>
    command && command.ended.code !== 'did-not-run'
      ? [{ command, index, tests: invocationsIn(command).filter(looksLikeTests) }]
      : [],
  )
  const last = runs.at(-1)
  if (!last) return [{ code: 'nothing-ran' }]

  const findings: Finding[] = []
  const testRuns = runs.filter(run => run.tests.length > 0)
  const lastTests = testRuns.at(-1)
  const unread = runs.filter(run => run.command.unread)
  if (unread.length > 0) findings.push({ code: 'unread-powershell' })
  else if (!lastTests) findings.push({ code: 'no-test-run' })
  // A narrower run that passes does not make up for a wider one that failed.
  const latest = new Map([...unread, ...testRuns, last].map(run => [run.command.line, run.command]))
  for (const command of [...latest.values()].filter(isDoubtful).slice(-3)) {
    findings.push(findingOnLastRun(show(command.line), command.ended))
  }
  if (lastTests && succeeded(lastTests.command.ended) && lastTests.tests.some(tests => !tests.decides)) {
    findings.push({ code: 'exit-of-later-part', params: { command: show(lastTests.command.line) } })
  }
  const untested = new Set(calls.slice((lastTests ?? last).index + 1).flatMap(call => call.changed))
  if (untested.size > 0) {
    const files = show([...untested].map(path => shortPath(cwd, path)).join(', '))
    findings.push({ code: 'changed-after-run', params: { files } })
  }
  for (const { command } of runs.filter(run => run.command.ended.code === 'in-background').slice(-3)) {
    findings.push({ code: 'still-in-background', params: { command: show(command.line) } })
  }
  return findings
}

/** `more` has the doubts of a lone task's reviewer. */
export function verdictOf(
  check: Check | undefined,
  work: Work | undefined,
  more: readonly Doubt[] = [],
): CheckVerdict | undefined {
  if (check?.last?.passed === false) return check.last.isExcused ? 'doubtful' : 'failed'
  if (check && !check.last) return undefined
  const doubts = work ? doubtsAbout(work) : (check?.last?.doubts ?? [])
  // Every other note says that another line's unfinished edits were in the files that the check saw.
  const wasAlone = (check?.last?.notes ?? []).every(({ code }) => code === 'checked-apart')
  return doubts.length + more.length > 0 || !wasAlone ? 'doubtful' : check && 'passed'
}

/** A file that the record does not cover, such as an ignored one, has no lines to count. */
function diffstatIn(recorded: readonly RecordedFile[]): Pick<Evidence, 'diffstat'> {
  const counted = recorded.filter(({ added }) => added !== undefined)
  const sum = (field: 'added' | 'removed'): number => counted.reduce((total, file) => total + (file[field] ?? 0), 0)
  return counted.length > 0 ? { diffstat: { files: counted.length, added: sum('added'), removed: sum('removed') } } : {}
}

export function fromGit(changes: Changes, show: (text: string) => string): Partial<Evidence> {
  const { names, files, addedLines, removedLines, leftOut, leftOutMore } = changes
  return {
    files_changed: names.map(show),
    files_changed_more: files - names.length,
    diffstat: { files, added: addedLines, removed: removedLines },
    left_out: leftOut.length > 0 ? leftOut.map(({ path, reason }) => ({ path: show(path), reason })) : undefined,
    left_out_more: leftOutMore || undefined,
  }
}

/**
 * `calls` are the task's, with those of its subagents, in order. `work` is given once it holds the task's work, and
 * `recorded` has the files of a task in a shared checkout.
 */
export function evidenceOf(
  calls: readonly Call[],
  cwd: string,
  mask: Mask,
  check?: Check,
  work?: Work,
  recorded?: readonly RecordedFile[],
): Evidence {
  const show = (text: string): string => withBreaksMarked(mask(text), 200)
  const files = recorded?.map(({ file }) => file) ?? [...new Set(calls.flatMap(call => call.changed))]
  const commands = calls.flatMap(call => call.command ?? [])
  const verdict = verdictOf(check, work) ?? 'unchecked'
  const { loss, changes } = work?.checkout ?? {}
  const ofProof = work && doubtsFromProof(standingProof(work))
  const doubts = [changes?.doubts, work?.review?.doubts, ofProof, check?.last?.doubts].flatMap(each => each ?? [])
  // Once the plugin's own check has passed, it does not matter that the worker ran no test.
  const matters = ({ code }: Finding): boolean => !check?.last?.passed || !['nothing-ran', 'no-test-run'].includes(code)
  return {
    verdict,
    check: check && {
      command: show(check.command),
      runs: check.runs,
      ended: check.last?.ended,
      output: check.last?.output,
      ...(check.last?.log && { log: check.last.log }),
      ...(check.last?.onBase && { onBase: check.last.onBase }),
    },
    findings: [
      ...(loss ? [loss] : []),
      ...doubts,
      ...(check?.last?.notes ?? []),
      ...findingsOf(calls, show, cwd).filter(matters),
    ],
    files_changed: files.slice(0, FILES_SHOWN).map(path => show(shortPath(cwd, path))),
    files_changed_more: Math.max(0, files.length - FILES_SHOWN),
    ...(recorded && diffstatIn(recorded)),
    ...(changes && fromGit(changes, show)),
    commands: commands.slice(-COMMANDS_SHOWN).map(({ line, ended }) => ({ command: show(line), ended })),
    commands_more: Math.max(0, commands.length - COMMANDS_SHOWN),
  }
}
