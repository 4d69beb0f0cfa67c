/** This file predicts from a tool call's arguments what the call will change, so that the gate can stop it first. */
import { areaAt, writtenAreas } from '../disk/area.ts'
import { globExpander } from '../disk/expand.ts'
import { type RiskyGitCommand, riskyGitCommandsOf } from '../disk/shell/git.ts'
import { withSubmodules } from '../disk/shell/indirect.ts'
import { type Invocation, invocationsOf, shellAfter } from '../disk/shell/parse.ts'
import { type Disk, gitCommandOf, showsAllItWrites, writtenBy } from '../disk/shell/writes.ts'
import { checkoutOf, statOf } from '../disk/spelling.ts'
import type { Area } from '../ledger/fields.ts'
import type { GatedCall } from '../sessions/calls.ts'
import { commandOf, filesWritten } from '../sessions/log/effects.ts'
import type { Facts } from '../sessions/log/facts.ts'
import { Pace } from '../util/pace.ts'

export interface RiskyGitCall extends Omit<RiskyGitCommand, 'cwd' | 'paths'> {
  readonly cwd: string
  /** The git command works on this checkout. */
  readonly checkout: string
  readonly areas: readonly Area[]
  /** Earlier parts of the line put the files of these revisions in place, and write these paths. */
  readonly after: { readonly revisions: readonly string[]; readonly written: readonly string[] }
}

export interface Intent {
  readonly writes: readonly Area[]
  /** The call is a command that writes nothing but `writes`, as far as its text can show that. */
  readonly isPlainCommand: boolean
  readonly invocations: readonly Invocation[]
  readonly riskyGit: readonly RiskyGitCall[]
  /** The caller and the programs of its command work in these folders. */
  readonly folders: readonly string[]
}

const NO_INTENT: Intent = { writes: [], isPlainCommand: false, invocations: [], riskyGit: [], folders: [] }

/** The folder to which `cd -` leads is looked for in so many earlier commands. */
const COMMANDS_SEARCHED = 50

/** The gate and the record both ask about each call, and DSH gives both the same object of arguments. */
const known = new WeakMap<object, Intent>()

/** Gives the folder in which a shell that lasts from call to call was before its last `cd`. */
function previousFolderOf({ turns, shellCwd }: Facts): string | undefined {
  if (shellCwd === undefined) return undefined
  const finished = turns.flatMap(turn => turn.calls).filter(({ status }) => status === 'completed')
  const commands = finished.flatMap(({ command }) => command ?? []).slice(-COMMANDS_SEARCHED)
  return commands
    .filter(({ line, unread }) => !unread && /\b(cd|pushd|popd)\b/.test(line))
    .reduce<string | undefined>((previous, { line, cwd }) => shellAfter(line, cwd, previous).previous, undefined)
}

/** `cwd` stands in for a folder that only the running shell knows. */
export async function riskyGitIn(invocations: readonly Invocation[], cwd: string): Promise<RiskyGitCall[]> {
  const [calls, pace, expandGlob] = [[] as RiskyGitCall[], new Pace(), globExpander()]
  for (const [index, invocation] of invocations.entries()) {
    for (const { paths, cwd: folder = cwd, ...risk } of riskyGitCommandsOf(invocation)) {
      const checkout = checkoutOf(areaAt(folder).path)
      if (!checkout) continue
      // Only a command that removes untracked files depends on the ignore rules, which the line may change first.
      const removes = risk.sweep?.does === 'discard' && ['untracked', 'all'].includes(risk.sweep.files)
      const earlier = removes ? calls.filter(each => each.checkout === checkout && each.sweep?.does !== 'commit') : []
      const after = {
        revisions: [...new Set(earlier.flatMap(({ revision }) => ['HEAD', revision ?? 'HEAD']))],
        written: removes ? invocations.slice(0, index).flatMap(each => writtenBy(each)) : [],
      }
      const areas = (paths?.flatMap(expandGlob) ?? [checkout]).map(areaAt)
      calls.push({ ...risk, cwd: folder, checkout, areas, after })
    }
    if (pace.isDue) await pace.rest()
  }
  return calls
}

async function read({ tool, args, caller: { facts } }: GatedCall, cwd: string): Promise<Intent> {
  const command = commandOf(tool, args, facts.shellCwd ?? cwd)
  if (!command) {
    const writes = filesWritten(tool, args, cwd).flatMap(path => writtenAreas(path, false))
    return { ...NO_INTENT, writes, folders: [cwd] }
  }
  const [pace, expandGlob] = [new Pace(), globExpander()]
  const disk: Disk = { isFolder: path => statOf(path)?.isDirectory() === true, expandGlob }
  const previous = /\bcd\s+-/.test(command.line) ? previousFolderOf(facts) : undefined
  const [written, folders] = [new Set<string>(), new Set([cwd, command.cwd ?? cwd])]
  const areas: Area[] = []
  const invocations = command.unread ? [] : invocationsOf(command.line, command.cwd, previous).flatMap(withSubmodules)
  for (const invocation of invocations) {
    for (const path of writtenBy(invocation, disk)) written.add(path)
    folders.add((gitCommandOf(invocation) ?? invocation).cwd ?? cwd)
    if (pace.isDue) await pace.rest()
  }
  for (const path of written) {
    areas.push(...writtenAreas(path, true))
    if (pace.isDue) await pace.rest()
  }
  const isPlainCommand = !command.unread && invocations.every(showsAllItWrites) && !areas.some(({ globs }) => globs)
  const riskyGit = await riskyGitIn(invocations, cwd)
  return { writes: areas, isPlainCommand, invocations, riskyGit, folders: [...folders] }
}

export async function intentOf(call: GatedCall): Promise<Intent> {
  const { args, caller } = call
  if (caller.cwd === undefined || typeof args !== 'object' || args === null) return NO_INTENT
  const intent = known.get(args) ?? (await read(call, caller.cwd))
  known.set(args, intent)
  return intent
}

/** DSH's sandbox stops every write of a read-only session, unless the call asks the person for more. */
export function mayWrite({ args, caller }: GatedCall): boolean {
  return caller.facts.permission.sandbox !== 'read-only' || Object.hasOwn(Object(args), 'sandbox_permissions')
}
