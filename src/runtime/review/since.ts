/** This file finds what is new in some work since the person read it. What the target has gained meanwhile is not new. */
import { readBlobs } from '../../checks/proof/blobs.ts'
import { type Change, changesBetween } from '../../disk/git/changes.ts'
import type { Git } from '../../disk/git/git.ts'
import { tipOf } from '../../ledger/plan.ts'
import type { Span } from '../../ledger/reading.ts'
import { betweenCommits, type Entries, type Entry, sourceOf } from './commits.ts'
import { replayed } from './replay.ts'
import { linesBetween } from './shared.ts'
import type { DiffSource } from './source.ts'

const byPath = (changes: readonly Change[]): Map<string, Change> => new Map(changes.map(each => [each.path, each]))

/** Both the work and the target have changed this file, so the version that was read is put on the new target first. */
async function overNewBase(
  git: Git,
  ids: readonly string[],
  whole: Entry,
  plain: Entry | undefined,
): Promise<Entry | undefined> {
  const blobs = await readBlobs(git, ids)
  const [base, read, onto, now] = ids.map(id => blobs && Buffer.from(blobs.get(id) ?? '', 'latin1').toString())
  const isText = whole.file.added !== undefined
  const before = isText && base !== undefined ? replayed(base, read ?? '', onto ?? '') : undefined
  // Without such a version, the plain difference shows more than is new, and hides nothing.
  if (before === undefined) return plain
  if (before === now) return plain?.before?.mode === plain?.after?.mode ? undefined : plain
  const lines = linesBetween(before, now ?? '')
  const count = (sign: string): number => lines.filter(line => line.startsWith(sign)).length
  return { ...whole, file: { ...whole.file, added: count('+'), removed: count('-') }, patch: { lines, notes: [] } }
}

async function entriesSince(git: Git, earlier: Span, present: Span): Promise<Entries> {
  const [read, now] = [tipOf(earlier), tipOf(present)]
  const [thenOwn, nowOwn, between, whole] = await Promise.all([
    changesBetween(git, earlier.base, read).then(byPath),
    changesBetween(git, present.base, now).then(byPath),
    betweenCommits(git, read, now).entries(),
    betweenCommits(git, present.base, now).entries(),
  ])
  const entries = new Map<string, Entry>()
  for (const path of [...new Set([...thenOwn.keys(), ...nowOwn.keys()])].sort()) {
    const [then, own] = [thenOwn.get(path), nowOwn.get(path)]
    const onto = own?.oldId ?? between.get(path)?.after?.id ?? then?.newId
    const ofWhole = whole.get(path)
    const entry =
      !then || onto === then.newId
        ? ofWhole
        : onto === then.oldId || !own || !ofWhole
          ? between.get(path)
          : await overNewBase(git, [then.oldId, then.newId, own.oldId, own.newId], ofWhole, between.get(path))
    if (entry) entries.set(path, entry)
  }
  return entries
}

export function since(git: Git, earlier: Span, present: Span): DiffSource {
  const [read, now] = [tipOf(earlier), tipOf(present)]
  if (earlier.base === present.base) return betweenCommits(git, read, now)
  return sourceOf(git, [earlier.base, read, present.base, now].join(), () => entriesSince(git, earlier, present))
}
