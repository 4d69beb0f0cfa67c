/** A proof asks whether a check that has passed says anything about the work's code. `docs/proof.md` has the rules. */
import type { CheckRun } from '../../ledger/task.ts'
import type { Candidate } from '../trial.ts'
import { hasTests, type Sorted, sortChanges } from './files.ts'
import { languageOf } from './languages.ts'
import { type Outcome, outcomeOf, outcomeWith } from './outcome.ts'
import { readWork, withoutCode, withUnloadableCode, type Work } from './variants.ts'

export { changesCode } from './files.ts'

export interface Proof {
  /** There is no label where the runs could show nothing. */
  readonly label?: 'proved' | 'exercised' | 'none' | 'not-needed' | undefined
  /** The work is known to fall short of its kind, and the repository has tests. */
  readonly mayAskForTest: boolean
}

export interface ProofTerms {
  readonly kind: 'change' | 'refactor'
  /** Gives the check's run on the untouched base. A failure that it returns has happened twice. */
  readonly onBase: (command: string) => Promise<CheckRun>
}

const UNKNOWN: Proof = { mayAskForTest: false }

const LABEL_IF_UNLOADABLE = { fails: 'exercised', passes: 'none', unknown: undefined } as const

/** Where no test changed, the base's run stands in, unless something other than code may have mended its failure. */
async function outcomeWithoutCode(
  candidate: Candidate,
  check: string,
  { code, tests }: Sorted,
  work: Work,
  onBase: ProofTerms['onBase'],
): Promise<Outcome> {
  if (tests.length === 0) {
    const outcome = outcomeOf(await onBase(check))
    if (outcome === 'passes' || code.length === candidate.changes.length) return outcome
  }
  return outcomeWith(candidate, check, withoutCode(work))
}

/** Call this after the candidate's check has passed. It throws where git fails or the run is stopped. */
export async function proofOf(candidate: Candidate, { kind, onBase }: ProofTerms): Promise<Proof> {
  const { git, base, changes, checks, runner } = candidate
  const [check] = checks
  const sorted = sortChanges(changes, check ?? '', runner.folder)
  if (sorted.code.length === 0) return { label: 'not-needed', mayAskForTest: false }
  if (check === undefined) return UNKNOWN

  const work = await readWork(git, sorted)
  const changesTestFiles = sorted.tests.length > 0
  if (!work || work.sources.some(each => languageOf(each.path)?.holdsTests?.(each, changesTestFiles))) return UNKNOWN

  if (kind === 'change') {
    const outcome = await outcomeWithoutCode(candidate, check, sorted, work, onBase)
    if (outcome === 'fails') return { label: 'proved', mayAskForTest: false }
    if (outcome === 'unknown') return UNKNOWN
  }

  const unloadable = withUnloadableCode(work)
  if (unloadable.length === 0) return UNKNOWN
  const label = LABEL_IF_UNLOADABLE[await outcomeWith(candidate, check, unloadable)]
  const fallsShort = kind === 'change' || label === 'none'
  return { label, mayAskForTest: fallsShort && (await hasTests(git, base)) }
}
