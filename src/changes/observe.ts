/** This file tells each folder when a call that can write there begins and ends. */
import { dirname } from 'node:path'
import * as v from 'valibot'
import { isBrief } from '../disk/shell/writes.ts'
import { spellingOf } from '../disk/spelling.ts'
import type { LiveSession, ToolOutcome } from '../host/port.ts'
import type { GatedCall } from '../sessions/calls.ts'
import { hasSideEffects } from '../sessions/log/side-effects.ts'
import { Pace } from '../util/pace.ts'
import { isWithin } from '../util/paths.ts'
import type { Call } from './change.ts'
import type { Folder } from './folder.ts'
import { intentOf, mayWrite } from './intent.ts'
import type { ChangeParts } from './parts.ts'
import { pathIn } from './seeing/paths.ts'
import type { Teller } from './tell.ts'

type Parts = Pick<
  ChangeParts,
  'host' | 'problems' | 'reader' | 'roles' | 'directory' | 'activity' | 'callerOf' | 'changes'
>

/** A job is a command that goes on after its call has returned. */
interface Job {
  readonly id: string
  readonly session: LiveSession
  readonly line: string
  end(): Promise<unknown>
}

/**
 * These tools of DSH's and of the plugin's have side effects, but write in no shared work tree themselves. The names are
 * whole, since another plugin's may begin or end alike.
 */
const WRITES_NO_FILE = new Set(
  `subagent subagent_fork workflow ralph send_message spawn_teammate interrupt_agent job_kill create_goal update_goal
   schedule_create schedule_update schedule_delete working_directory present send_agent_message handoff_session
   create_workspace dispatch_task dispatch_plan amend_task cancel_task discard_task merge_task publish_task`.split(
    /\s+/,
  ),
)

const StartedJob = v.object({ jobId: v.string(), kind: v.picklist(['background', 'promoted']) })
const Creating = v.object({ command: v.literal('create') })

/** Gives the id of the job that a call has left running. */
export function jobOf(outcome: ToolOutcome): string | undefined {
  return outcome.kind === 'returned' && v.is(StartedJob, outcome.value) ? outcome.value.jobId : undefined
}

/** The log knows of a job from its start, and DSH's list of background work only from the end of its call. */
function isJobRunning({ host, reader }: Parts, session: LiveSession, id: string): boolean {
  if (host.live(session.id) !== session) return false
  const logged = reader.of(session).jobs.get(id)
  return (logged !== undefined && !logged.ended) || session.background().some(work => work.id === id)
}

/** A tool that the plugin does not know may write anywhere, as a command may. */
function kindOf({ tool, args, caller }: GatedCall): Call['kind'] | undefined {
  if (WRITES_NO_FILE.has(tool) || !hasSideEffects(tool, args, caller.cwd)) return undefined
  if (tool === 'write' || (tool === 'str_replace_editor' && v.is(Creating, args))) return 'write'
  return ['edit', 'str_replace_editor', 'apply_patch'].includes(tool) ? 'edit' : 'command'
}

/** Gives the folders that a call can write in, each with what it needs to know of the call. */
async function reachOf({ changes, directory }: Parts, call: GatedCall, kind: Call['kind']): Promise<[Folder, Call][]> {
  const { line, facts } = call.caller
  const own = directory.folderOf(facts.header)
  const { writes, folders, invocations } = await intentOf(call)
  const mayLast = !invocations.every(isBrief)
  const [names, roots, pace] = [new Map<string, string[]>(), new Map<string, string | undefined>(), new Pace()]
  const namesIn = (folder: string): [root: string, names: string[]] | undefined => {
    if (!roots.has(folder)) roots.set(folder, changes.rootOf(folder, own))
    const root = roots.get(folder)
    if (root !== undefined && !names.has(root)) names.set(root, [])
    return root === undefined ? undefined : [root, names.get(root) ?? []]
  }
  for (const { path, globs } of writes) {
    const [root, named] = namesIn(dirname(path)) ?? []
    const name = root !== undefined && !globs && pathIn(root, path)
    if (name) named?.push(name)
    if (pace.isDue) await pace.rest()
  }
  const recorded = await changes.folders()
  if (kind === 'command') {
    for (const folder of new Set([own, ...folders])) {
      if (folder !== undefined) namesIn(spellingOf(folder).path)
      if (pace.isDue) await pace.rest()
    }
    // A script can also reach the uncommitted work in a repository that lies inside the workspace.
    for (const folder of recorded) {
      if (own !== undefined && isWithin(own, folder.root) && folder.mayHoldWork) namesIn(folder.root)
    }
  }
  const opened = await Promise.all(Array.from(names.keys(), root => changes.open(root)))
  return opened
    .map((folder): [Folder, Call] => [folder, { line, kind, mayLast, names: names.get(folder.root) ?? [] }])
    .filter(([folder]) => kind !== 'command' || folder.mayHoldWork || folder.isRepository)
}

export function observeCalls(parts: Parts, teller: Teller): void {
  const { host, problems, reader, roles, directory, activity, changes, callerOf } = parts
  const jobs = new Set<Job>()

  function endJobsOf(line: string): void {
    for (const job of jobs) {
      if (job.line !== line || isJobRunning(parts, job.session, job.id)) continue
      jobs.delete(job)
      problems.detach('Recording changed files', job.end())
    }
  }
  activity.onChange(endJobsOf)

  host.hook('aroundTool', async ({ name, args, session }) => {
    if (!changes.isOn) return undefined
    const call: GatedCall = { tool: name, args, caller: callerOf(session) }
    const kind = mayWrite(call) ? kindOf(call) : undefined
    const reach = kind ? await reachOf(parts, call, kind) : []
    if (reach.length === 0) return undefined
    const { line } = call.caller
    const isPlain = kind !== 'command' || (await intentOf(call)).isPlainCommand
    await Promise.all(reach.map(([folder, each]) => folder.begin(each, isPlain)))
    const end = (): Promise<unknown> => Promise.all(reach.map(([folder, each]) => folder.end(each)))
    return async outcome => {
      const id = jobOf(outcome)
      if (id === undefined) return teller.remarkOn(call.caller, end)
      jobs.add({ id, session, line, end })
      endJobsOf(line)
      return undefined
    }
  })

  // The first look at a work tree takes the longest, so it begins with a session's first step there.
  const prepared = new WeakSet<LiveSession>()
  host.hook('beforeStep', async session => {
    if (prepared.has(session) || !changes.isOn || roles.isLeader(reader.of(session))) return
    prepared.add(session)
    const own = directory.folderOf(session.header)
    const root = own && changes.rootOf(own, own)
    const preparing = root && changes.open(root).then(folder => folder.prepare())
    if (preparing) problems.detach('Recording changed files', preparing)
  })
}
