/**
 * A sweep is a git command that takes in uncommitted work whoever made it. This rule asks before one discards another
 * line's work, also after that line's turn. Before one commits such work, it asks only if the two lines worked at the
 * same time, so that a person who uses one session after another is not stopped.
 */
import { canAsk } from '../sessions/permissions.ts'
import type { Caller, Verdict } from '../sessions/calls.ts'
import { historyOf } from '../sessions/lines/history.ts'
import type { Turn } from '../sessions/log/facts.ts'
import { isSubagent } from '../sessions/roles.ts'
import { digestOf } from '../util/digest.ts'
import { currentMask } from '../util/mask.ts'
import { shortPath } from '../util/paths.ts'
import { inertJson, oneLine } from '../util/text.ts'
import { sweepCard, workOf } from '../wording/changes.ts'
import { chineseListOf, listOf, type Localized } from '../wording/voices.ts'
import { type Change, linesAmong } from './change.ts'
import type { RiskyGitCall } from './intent.ts'
import { nameForPerson, namesForAgent } from './names.ts'
import { type Uncommitted, uncommittedIn } from './overview.ts'
import type { ChangeParts } from './parts.ts'
import { isUnder, pathIn } from './seeing/paths.ts'

type Parts = Pick<ChangeParts, 'host' | 'settings' | 'reader' | 'lines' | 'directory' | 'changes'>

interface AtRisk {
  readonly file: string
  readonly change: Change
}

const AUTHORS_NAMED = 3
const FILES_NAMED = 5

const REACHES: Readonly<Record<NonNullable<RiskyGitCall['sweep']>['files'], (file: Uncommitted) => boolean>> = {
  all: () => true,
  tracked: ({ isTracked }) => isTracked,
  untracked: ({ isTracked }) => !isTracked,
  staged: ({ isStaged }) => isStaged,
}

export async function turnsOfLine(parts: Pick<Parts, 'reader' | 'lines'>, line: string): Promise<Turn[]> {
  return (await historyOf(parts, line)).flatMap(({ turns }) => turns.filter(turn => !turn.inherited))
}

export class Sweeps {
  /** Where nobody can be asked, each line was last refused these sweeps. */
  readonly #refused = new Map<string, string>()

  constructor(private readonly parts: Parts) {}

  /** Gives a question if one of the commands reaches another line's work. */
  async judge(caller: Caller, commands: readonly RiskyGitCall[]): Promise<Verdict | undefined> {
    for (const command of this.parts.changes.isOn ? commands : []) {
      const atRisk = await this.#atRisk(caller, command)
      if (atRisk.length === 0 || !command.sweep) continue
      const isAlone = !canAsk(caller.facts.permission) && !isSubagent(caller.facts)
      const key = digestOf(
        JSON.stringify([commands.map(({ name }) => name), atRisk.map(({ change }) => change.id)]),
        16,
      )
      if (isAlone && this.#refused.get(caller.line) === key) return undefined
      if (isAlone) this.#refused.set(caller.line, key)
      return this.#question(caller, command.name, command.sweep.does, atRisk)
    }
    return undefined
  }

  async #atRisk(caller: Caller, { sweep, checkout, areas }: RiskyGitCall): Promise<AtRisk[]> {
    const { changes, directory } = this.parts
    if (!sweep || changes.rootOf(checkout, directory.folderOf(caller.facts.header)) !== checkout) return []
    const folder = await changes.open(checkout)
    // A watch can miss a write, as through a hard link, and a command that discards files must miss none.
    await folder.refresh(sweep.does === 'discard')
    const reach = new Set(areas.flatMap(({ path }) => pathIn(checkout, path) ?? []))
    const foreign = uncommittedIn(folder)
      .filter(REACHES[sweep.files])
      .flatMap(({ file, changes: open }) => open.map(change => ({ file, change })))
      .filter(({ change }) => isUnder(change.path, reach) && linesAmong(change.by).some(line => line !== caller.line))
    if (sweep.does === 'discard' || foreign.length === 0) return foreign

    const others = new Set(foreign.flatMap(({ change }) => linesAmong(change.by)).filter(line => line !== caller.line))
    const own = await turnsOfLine(this.parts, caller.line)
    const turns = new Map(
      await Promise.all(Array.from(others, async line => [line, await turnsOfLine(this.parts, line)] as const)),
    )
    const overlaps = (from: number, to: number): boolean =>
      own.some(({ startedAt, end }) => startedAt < to && (end?.time ?? Infinity) > from)
    return foreign.filter(({ change: { by, at } }) =>
      by.some(line => {
        const turn = turns.get(line)?.findLast(({ startedAt }) => startedAt <= at)
        // A job can change a file after the turn that started it.
        return turn !== undefined && overlaps(turn.startedAt, Math.max(at, turn.end?.time ?? Infinity))
      }),
    )
  }

  async #question(
    caller: Caller,
    name: string,
    does: 'discard' | 'commit',
    atRisk: readonly AtRisk[],
  ): Promise<Verdict> {
    const mask = await currentMask(this.parts.host)
    const filesIn = (group: readonly AtRisk[]): Localized => {
      const all = [...new Set(group.map(({ file }) => file))]
      const names = all
        .slice(0, FILES_NAMED)
        .map(file => inertJson(oneLine(mask(shortPath(caller.cwd ?? '/', file)), 200)))
      const few = { names, more: all.length - names.length }
      return { en: listOf(few), zh: chineseListOf(few) }
    }
    const groups = [...Map.groupBy(atRisk, ({ change }) => change.by.join()).values()].slice(0, AUTHORS_NAMED)
    const worded = await Promise.all(
      groups.map(async group => {
        const [by, files] = [group[0]?.change.by ?? [], filesIn(group)]
        const forAgent = `${(await namesForAgent(this.parts, by, caller)).join(' or ')} changed ${files.en}`
        return { forPerson: workOf(await nameForPerson(this.parts, by), files), forAgent }
      }),
    )
    const refusal =
      `Not run: ${name} would ${does === 'discard' ? 'discard or move away' : 'stage or commit'} another session's uncommitted work: ` +
      `${worded.map(({ forAgent }) => forAgent).join('; ')}. Name only your own files (git add FILE, git commit FILE, git restore FILE).`
    return {
      kind: 'ask',
      question: sweepCard(
        name,
        does,
        worded.map(({ forPerson }) => forPerson),
      ),
      unasked: `${refusal} If the person has asked for that work to be included, run the same command again.`,
      forSubagent: refusal,
    }
  }
}
