/**
 * A sweep is a git command that takes in uncommitted work whoever made it. This rule asks before one discards another
 * line's work, also after that line's turn. Before one commits such work, it asks only if the two lines worked at the
 * same time, so that a person who uses one session after another is not stopped. It also asks before one
 * discards a file that has no copy.
 */
import type { Sweep } from '../disk/shell/git.ts'
import { canAsk } from '../sessions/permissions.ts'
import type { Caller, Verdict } from '../sessions/calls.ts'
import { historyOf } from '../sessions/lines/history.ts'
import type { Turn } from '../sessions/log/facts.ts'
import { isSubagent } from '../sessions/roles.ts'
import { digestOf } from '../util/digest.ts'
import { currentMask } from '../util/mask.ts'
import { shortPath } from '../util/paths.ts'
import { inertJson, oneLine } from '../util/text.ts'
import { sweepCard, sweepOfUncopied, sweepOfWork, workOf } from '../wording/changes.ts'
import { chineseListOf, listOf, type Localized } from '../wording/voices.ts'
import { type Change, linesAmong } from './change.ts'
import type { RiskyGitCall } from './intent.ts'
import { nameForPerson, namesForAgent } from './names.ts'
import type { ChangeParts } from './parts.ts'
import { mostTelling, reachedIn, uncopiedIn } from './swept.ts'

type Parts = Pick<ChangeParts, 'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'changes'>

export type Question = Extract<Verdict, { kind: 'ask' }>

interface Risk {
  /** This tells one risk from another. */
  readonly about: readonly (string | number)[]
  readonly forPerson: Localized
  readonly forAgent: string
}

interface AtRisk {
  readonly file: string
  readonly change: Change
}

const AUTHORS_NAMED = 3
const FILES_NAMED = 5
const UNCOPIED_NAMED = 20

export async function turnsOfLine(parts: Pick<Parts, 'reader' | 'lines'>, line: string): Promise<Turn[]> {
  return (await historyOf(parts, line)).flatMap(({ turns }) => turns.filter(turn => !turn.inherited))
}

export class Sweeps {
  /** Where nobody can be asked, each line was last refused these sweeps. */
  readonly #refused = new Map<string, string>()

  constructor(private readonly parts: Parts) {}

  /**
   * Gives a question if the commands reach another line's work, or files that have no copy. `claimed` is the question
   * that claims already raise, which stands for the former.
   */
  async judge(caller: Caller, commands: readonly RiskyGitCall[], claimed?: Question): Promise<Question | undefined> {
    const { changes, directory } = this.parts
    const own = directory.folderOf(caller.facts.header)
    const risks: Risk[] = []
    for (const command of changes.isOn ? commands : []) {
      if (changes.rootOf(command.checkout, own) !== command.checkout) continue
      const { name, sweep } = command
      const atRisk = await this.#atRisk(caller, command)
      if (sweep && atRisk.length > 0 && !claimed) risks.push(await this.#toWork(caller, name, sweep.does, atRisk))
      const uncopied = await uncopiedIn(this.parts, caller.line, command)
      if (uncopied.length > 0) risks.push(await this.#toUncopied(caller, name, uncopied))
    }
    if (risks.length === 0) return claimed
    const sentences = risks.map(({ forPerson }) => forPerson)
    const question = sweepCard(sentences, claimed?.question)
    if (claimed) return { ...claimed, question }

    const isAlone = !canAsk(caller.facts.permission) && !isSubagent(caller.facts)
    const key = digestOf(JSON.stringify([commands.map(({ name }) => name), risks.map(({ about }) => about)]), 16)
    if (isAlone && this.#refused.get(caller.line) === key) return undefined
    if (isAlone) this.#refused.set(caller.line, key)
    const refusal = `Not run: ${risks.map(({ forAgent }) => forAgent).join(' ')}`
    return {
      kind: 'ask',
      question,
      unasked: `${refusal} If the person has asked for that work to be included, run the same command again.`,
      forSubagent: refusal,
    }
  }

  async #atRisk(caller: Caller, command: RiskyGitCall): Promise<AtRisk[]> {
    const { sweep, checkout } = command
    if (!sweep) return []
    const folder = await this.parts.changes.open(checkout)
    // A watch can miss a write, as through a hard link, and a command that discards files must miss none.
    await folder.refresh(sweep.does === 'discard')
    const foreign = reachedIn(folder, command)
      .flatMap(({ file, changes: open }) => open.map(change => ({ file, change })))
      .filter(({ change }) => linesAmong(change.by).some(line => line !== caller.line))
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

  async #list(caller: Caller, files: readonly string[], most: number): Promise<Localized> {
    const mask = await currentMask(this.parts.host)
    const all = [...new Set(files)]
    const names = mostTelling(all, most).map(file => inertJson(oneLine(mask(shortPath(caller.cwd ?? '/', file)), 200)))
    const few = { names, more: all.length - names.length }
    return { en: listOf(few), zh: chineseListOf(few) }
  }

  async #toUncopied(caller: Caller, name: string, files: readonly string[]): Promise<Risk> {
    const forPerson = sweepOfUncopied(name, await this.#list(caller, files, UNCOPIED_NAMED))
    return { about: files, forPerson, forAgent: `${forPerson.en} Name only the paths that have to go.` }
  }

  async #toWork(caller: Caller, name: string, does: Sweep['does'], atRisk: readonly AtRisk[]): Promise<Risk> {
    const groups = [...Map.groupBy(atRisk, ({ change }) => change.by.join()).values()].slice(0, AUTHORS_NAMED)
    const worded = await Promise.all(
      groups.map(async group => {
        const by = group[0]?.change.by ?? []
        const paths = group.map(({ file }) => file)
        const files = await this.#list(caller, paths, FILES_NAMED)
        const forAgent = `${(await namesForAgent(this.parts, by, caller)).join(' or ')} changed ${files.en}`
        return { forPerson: workOf(await nameForPerson(this.parts, by), files), forAgent }
      }),
    )
    const works = worded.map(({ forPerson }) => forPerson)
    return {
      about: atRisk.map(({ change }) => change.id),
      forPerson: sweepOfWork(name, does, works),
      forAgent:
        `${name} would ${does === 'discard' ? 'discard or move away' : 'stage or commit'} another session's uncommitted work: ` +
        `${worded.map(({ forAgent }) => forAgent).join('; ')}. Name only your own files (git add FILE, git commit FILE, git restore FILE).`,
    }
  }
}
