/** This file says which calls are safe to run twice and when two calls are the same, and gives a call its label. */
import * as v from 'valibot'
import type { Invocation } from '../../disk/shell/parse.ts'
import { writtenBy } from '../../disk/shell/writes.ts'
import { digestOf } from '../../util/digest.ts'
import { commandOf, invocationsIn } from './effects.ts'
import type { Call } from './facts.ts'

const HARMLESS_TOOL =
  /^(?:read|read_image|glob|grep|web_search|web_fetch|skill|todo_write|ask_user_question|exit_plan_mode|get_goal|list_agents|schedule_list|job_list|job_output|list_peer_agents|get_peer_context|check_delivery|claim_files|release_files|read_handoff|list_workspaces|list_sessions|list_models|read_session|task_status|survey_workspace|submit_review)$/
const READING_PROGRAM = /^(?:cat|cd|diff|echo|file|grep|head|ls|pwd|rg|stat|tail|wc|which)$/
const READING_GIT = /^(?:blame|diff|log|show|status)$/
/** With these, `git diff` writes a file and `rg` runs a program. */
const WRITING_OPTION = /^--(?:output|pre)(?:=|$)/
const Viewing = v.object({ command: v.literal('view') })
const Asked = v.object({ questions: v.array(v.object({ question: v.string() })) })
const OnFile = v.union([v.object({ file_path: v.string() }), v.object({ path: v.string() })])

/** These arguments do not change what a call does, so its fingerprint leaves them out. */
const INCIDENTAL = new Set(['description', 'timeoutMs', 'run_in_background', 'sandbox_permissions', 'justification'])

function onlyReads(invocation: Invocation): boolean {
  const { program = '', isCustom, args, outputs } = invocation
  const reads = READING_PROGRAM.test(program) || (program === 'git' && READING_GIT.test(args[0] ?? ''))
  if (isCustom || args.some(arg => WRITING_OPTION.test(arg ?? ''))) return false
  return reads && !outputs.includes(undefined) && writtenBy(invocation).length === 0
}

/** A call counts as having side effects unless it is known to be harmless. With its real `cwd`, a command is parsed once. */
export function hasSideEffects(tool: string, args: unknown, cwd = '/'): boolean {
  const command = commandOf(tool, args, cwd)
  if (command) return command.unread === true || !invocationsIn(command).every(onlyReads)
  return tool === 'str_replace_editor' ? !v.is(Viewing, args) : !HARMLESS_TOOL.test(tool)
}

/** A call that gives out work is known by its title, and one about given work by the id of that. */
const OfSuite = v.union([
  v.object({ title: v.string() }),
  v.object({ task_id: v.string() }),
  v.object({ plan_id: v.string() }),
])

export function callFingerprint(tool: string, args: unknown): string {
  const essential = Object.entries(args ?? {})
    .filter(([name]) => !INCIDENTAL.has(name))
    .map(([name, value]) => JSON.stringify([name, typeof value === 'string' ? value.trim() : value]))
  return digestOf(JSON.stringify([tool, essential.sort()]), 16)
}

export function questionsIn(args: unknown): string[] | undefined {
  return v.is(Asked, args) ? args.questions.map(each => each.question) : undefined
}

function valuesIn(value: unknown): string[] {
  return typeof value === 'object' ? Object.values(value ?? {}).flatMap(valuesIn) : [String(value ?? '')]
}

/** Says what a call is about. A call of no known kind is given by the values of its arguments. */
export function subjectOf({ args, command }: Call): string {
  if (command) return command.line
  if (v.is(OnFile, args)) return 'file_path' in args ? args.file_path : args.path
  if (v.is(OfSuite, args)) return Object.values(v.parse(OfSuite, args)).join(' ')
  return questionsIn(args)?.join(' ') ?? valuesIn(args).join(', ')
}

export function labelOf(call: Call): string {
  return `${call.name}: ${subjectOf(call)}`
}

/** Says whether the tool sets a subagent to work, whose calls are then in a log of its own. */
export function delegates(tool: string): boolean {
  return /^(subagent|workflow$|ralph$|send_message$|spawn_teammate$)/.test(tool)
}
