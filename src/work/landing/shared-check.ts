/**
 * Checks a task that works in a shared checkout. The check runs in place where only this task is at work. Where another
 * line's edits could decide it, it runs in a side checkout, because the shared one is never altered for a check.
 */
import { relative, sep } from 'node:path'
import { sketchesWithout } from '../../changes/apart.ts'
import type { Change } from '../../changes/change.ts'
import type { Folder } from '../../changes/folder.ts'
import { gapsOf } from '../../changes/overview.ts'
import { partsIn, type Work } from '../../changes/work.ts'
import { changesBetween } from '../../disk/git/changes.ts'
import { spellingOf } from '../../disk/spelling.ts'
import type { CheckRun, Proof, Task } from '../../ledger/task.ts'
import type { CheckNote, Doubt } from '../../protocol/reasons/findings.ts'
import { fewOf } from '../../protocol/reasons/table.ts'
import { causeOf } from '../../protocol/refusal.ts'
import { refusalFor } from '../../wording/say.ts'
import { readingAs, Repository } from '../../disk/git/repository.ts'
import { runCheck, runCheckIn } from '../../checks/check.ts'
import type { Runner } from '../../checkouts/command.ts'
import { escapesOf } from '../../checks/escapes.ts'
import { foreignChanges, openChangesIn, workOf } from '../logs/shared-work.ts'
import { inSideCheckout, type Side } from '../../checks/side.ts'
import { mayJudge } from '../../checks/yardstick.ts'
import type { Using } from '../parts.ts'
import { hookOf } from '../../checks/hook.ts'
import type { Attempt } from '../../checks/trial.ts'
import { languageOf } from '../../checks/proof/languages.ts'
import { doubtsFromProof } from '../model/proving.ts'
import { proofFor } from './prover.ts'
import { pass, TRIALS } from './stages.ts'

type Parts = Using<'host' | 'ledger' | 'reader' | 'lines' | 'changes' | 'pool'>

interface Found {
  readonly doubts: readonly Doubt[]
  readonly proof: Proof
}

/** With one of these gaps, a side checkout would lack files. */
const LEAVES_FILES_OUT = ['gap-home', 'gap-slow', 'gap-crowded', 'gap-left-out']

const RAN_APART = "The check ran in a copy of the checkout that lacks other sessions' unfinished changes."

/** One run of the check has one of these. */
class SharedCheck {
  readonly #runner: Runner

  constructor(
    private readonly parts: Parts,
    private readonly task: Task,
    private readonly work: Work,
    private readonly folder: Folder,
    private readonly command: string,
    private readonly cwd: string,
    runner: Runner,
  ) {
    this.#runner = { ...runner, folder: relative(folder.root, spellingOf(cwd).path).replaceAll(sep, '/') }
  }

  async run(): Promise<CheckRun> {
    const { folder } = this
    await folder.refresh(true)
    const own = partsIn(folder, this.work).map(({ path }) => path)
    const startedAt = this.parts.host.clock.now()
    let inPlace: CheckRun | undefined
    if ((await this.#foreignAmong(openChangesIn(folder))).size === 0) {
      inPlace = await this.#runInPlace()
      // Another line may have begun to write during the run.
      const meanwhile = folder.store.history.all().filter(({ at }) => at >= startedAt)
      const wasAlone = (await this.#foreignAmong(meanwhile)).size === 0 && meanwhile.every(({ by }) => by.length === 1)
      if (wasAlone) return this.#reviewed(inPlace, own, () => this.#inSide(side => this.#trials(side)))
    }
    try {
      return await this.#inSide(async side =>
        this.#reviewed(await this.#runApart(side, own), own, () => this.#trials(side)),
      )
    } catch (error) {
      const notes: CheckNote[] = [{ code: 'checked-among-others', params: { cause: await this.#causeOf(error) } }]
      return this.#reviewed({ ...(inPlace ?? (await this.#runInPlace())), notes }, own, () => Promise.reject(error))
    }
  }

  #foreignAmong(changes: readonly Change[]): Promise<Set<Change>> {
    return foreignChanges(this.parts, this.task, this.work, changes)
  }

  /** The check is a command like the worker's own, so what it overwrites has a copy. */
  async #runInPlace(): Promise<CheckRun> {
    const call = { line: this.task.worker, kind: 'command' as const, names: [] }
    await this.folder.begin(call, false)
    try {
      return await runCheck(this.#runner, this.command, { cwd: this.cwd, bay: undefined })
    } finally {
      await this.folder.end(call)
      await this.folder.refresh()
    }
  }

  async #runApart({ bay, mixed, linkBack }: Side, own: readonly string[]): Promise<CheckRun> {
    const { tree } = bay
    const run = await runCheckIn(bay, this.#runner, this.command)
    const doubts = run.passed ? await escapesOf(bay, this.command, own, this.#runner) : []
    if (run.passed && linkBack) doubts.push({ code: 'link-into-checkout', params: { path: linkBack } })
    const notes: CheckNote[] = [{ code: 'checked-apart' }]
    if (mixed.length > 0) notes.push({ code: 'edits-mixed', params: { files: fewOf(mixed) } })
    return {
      ...run,
      notes,
      ...(doubts.length > 0 && { doubts }),
      output: run.passed ? '' : `${RAN_APART}\n${run.output.replaceAll(tree, this.folder.root)}`,
    }
  }

  async #inSide<T>(work: (side: Side) => Promise<T>): Promise<T> {
    const { parts, folder } = this
    const gap = gapsOf(folder).find(({ code }) => LEAVES_FILES_OUT.includes(code))
    if (gap) throw refusalFor(gap)
    const repository = await Repository.at(parts.host, folder.root, readingAs(this.#runner.sandbox))
    await folder.refresh()
    const open = openChangesIn(folder)
    const [known, foreign] = [new Set(open), await this.#foreignAmong(open)]
    // What was recorded while the logs were read is not the task's either, since its worker has finished.
    const withWork = sketchesWithout(folder, change => foreign.has(change) || !known.has(change))
    const own = partsIn(folder, this.work)
    const beforeWork = own.map(({ path, changes }) => ({ path, start: changes[0]?.before ?? null, spans: [] }))
    const source = { folder, repository, layers: { withWork, beforeWork } }
    return inSideCheckout(parts.host, parts.pool.trash, source, this.#runner.signal, work)
  }

  async #trials({ bay, branch, base, commit }: Side): Promise<Found> {
    const { git, repository } = bay
    const attempt: Attempt = async ({ arrange, run }) => {
      await git.run('read-tree', '--reset', '-u', commit)
      await git.run('clean', '-fdq')
      await arrange?.(bay)
      return run(bay)
    }
    const onBase = (command: string): Promise<CheckRun> =>
      attempt({
        command,
        arrange: () => git.run('read-tree', '--reset', '-u', base),
        run: () => runCheckIn(bay, this.#runner, command, 'check-without-work'),
      })
    const tried = { repository, git, branch, base, commits: [commit], changes: await changesBetween(git, base, commit) }
    const candidate = { ...tried, checks: [this.command], known: [], runner: this.#runner, attempt, onBase }
    const { doubts } = await pass(candidate, TRIALS)
    const proof = await proofFor(candidate, this.task)
    return { doubts: [...doubts, ...doubtsFromProof(proof)], proof }
  }

  /** Adds the doubts about a run that passed, and its proof. `own` are the task's files, and `trials` runs only where it can find anything. */
  async #reviewed(run: CheckRun, own: readonly string[], trials: () => Promise<Found>): Promise<CheckRun> {
    if (!run.passed) return run
    // A record that is narrowed may have missed the task's files.
    if (own.length === 0) return this.folder.narrowing ? run : { ...run, doubts: [{ code: 'changed-nothing' }] }
    try {
      const isJudged = own.some(path => languageOf(path) ?? mayJudge(path, this.command, this.#runner.folder))
      const needsTrials =
        isJudged || (await hookOf(await Repository.at(this.parts.host, this.folder.root, 'read-only'), 'pre-commit'))
      const { doubts: found, proof }: Found = needsTrials
        ? await trials()
        : { doubts: [], proof: { label: 'not-needed' } }
      const doubts = [...(run.doubts ?? []), ...found]
      return { ...run, proof, ...(doubts.length > 0 && { doubts }) }
    } catch (error) {
      return { ...run, doubts: [{ code: 'not-reviewed', params: { cause: await this.#causeOf(error) } }] }
    }
  }

  async #causeOf(error: unknown): Promise<ReturnType<typeof causeOf>> {
    this.#runner.signal?.throwIfAborted()
    return await causeOf(error, this.parts.host)
  }
}

/** Outside git, and while the record is off, the check runs in place and nothing is known of other lines' edits. */
export async function checkShared(
  parts: Parts,
  task: Task,
  command: string,
  cwd: string,
  runner: Runner,
): Promise<CheckRun> {
  const { changes } = parts
  const { path } = spellingOf(cwd)
  const root = changes.isOn ? changes.rootOf(path, path) : undefined
  const folder = root === undefined ? undefined : await changes.open(root)
  await folder?.refresh()
  if (!folder?.repository) return runCheck(runner, command, { cwd, bay: undefined })
  return new SharedCheck(parts, task, await workOf(parts, task), folder, command, cwd, runner).run()
}
