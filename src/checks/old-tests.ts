/** A check that has passed is run once more with the tests as they were, since the work may have weakened them. */
import { isDeepStrictEqual } from 'node:util'
import { changesBetween } from '../disk/git/changes.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import { fewOf } from '../protocol/reasons/table.ts'
import { runCheckIn } from './check.ts'
import type { Candidate } from './trial.ts'
import { mayBeCode, type Original, originalsAmong, putBack } from './yardstick.ts'

/** A test that one task added judges those after it, so it goes back to what the first of them found. */
async function originalsFor({ git, base, commits, changes, runner }: Candidate, check: string): Promise<Original[]> {
  const found = await originalsAmong(git, base, changes, check, runner.folder)
  const steps = await Promise.all(commits.slice(1).map((to, index) => changesBetween(git, commits[index] ?? base, to)))
  for (const [index, own] of steps.entries()) {
    const from = commits[index] ?? base
    const edits = own.filter(({ path, status }) => status !== 'A' && !found.some(each => each.path === path))
    const more = await originalsAmong(git, from, edits, check, runner.folder)
    found.push(...more.filter(({ text }) => text === undefined))
  }
  return found
}

async function triedWith(
  { runner, attempt }: Candidate,
  command: string,
  files: readonly Original[],
): Promise<Doubt[]> {
  if (files.length === 0) return []
  const { passed, ended } = await attempt({
    command,
    inputs: files,
    arrange: bay => putBack(bay.git, files),
    run: bay => runCheckIn(bay, runner, command, 'check-as-it-was'),
  })
  return passed ? [] : [{ code: 'fails-as-it-was', params: { files: fewOf(files.map(({ path }) => path)), ended } }]
}

export async function doubtsFromOldTests(candidate: Candidate): Promise<Doubt[]> {
  const found: Doubt[] = []
  for (const check of new Set([...candidate.checks, ...(candidate.earlierChecks ?? [])])) {
    const doubted = [...candidate.known, ...found].flatMap(doubt =>
      doubt.code === 'fails-as-it-was' ? doubt.params.files : [],
    )
    const originals = await originalsFor(candidate, check)
    const isNamed = ({ path }: Original): boolean => doubted.some(({ names }) => names.includes(path))
    const all = fewOf(originals.map(({ path }) => path))
    if (originals.every(isNamed) || doubted.some(files => isDeepStrictEqual(files, all))) continue
    found.push(...(await triedWith(candidate, check, originals)))
    // A script may be the code that is tested, and the old tests would pass on the old code whatever the task did.
    const surely = originals.filter(({ path }) => !mayBeCode(path, check))
    if (found.length === 0 && surely.length < originals.length)
      found.push(...(await triedWith(candidate, check, surely)))
  }
  return found
}
