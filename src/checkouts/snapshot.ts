/** Turns the files of a checkout into the task's one commit. The worker's own commits and settings play no part. */
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { stampOf, stepsTo } from '../disk/files.ts'
import { changesBetween, countedChangesBetween, type FileState, statusOfFiles } from '../disk/git/changes.ts'
import type { Git } from '../disk/git/git.ts'
import { bringIn } from '../disk/git/transfer.ts'
import { entryAt } from '../disk/spelling.ts'
import type { Changes, Checkout } from '../ledger/checkout.ts'
import { canBeTakenIn, type Doubt } from '../protocol/reasons/findings.ts'
import type { Call } from '../sessions/log/facts.ts'
import { oneLine } from '../util/text.ts'
import { refusalFor } from '../wording/say.ts'
import { doubtAbout, ignoredAmong, isLeftOut, type LeftOut, leftOutAmong } from './left-out.ts'
import type { Bay } from './bay.ts'
import { doubtsAboutOwnGit } from './own-git.ts'
import { meantByWorker, setModes } from './own-index.ts'
import { workInSubmodules } from './submodules.ts'

const FILES_NAMED = 30

export interface Snapshot {
  readonly commit: string
  readonly leftOut: LeftOut
  readonly doubts: readonly Doubt[]
}

/** The files that differ from the commit `saved`. */
export async function unsavedFiles(bay: Bay, saved: string): Promise<FileState[]> {
  await bay.resetPrivateGit(saved)
  if (bay.notes.indexAt !== saved) {
    await bay.privateGit.run('read-tree', '--reset', saved)
    await bay.note({ indexAt: saved })
  }
  const included = new Set(bay.notes.included.map(([file]) => file))
  return (await statusOfFiles(bay.privateGit)).filter(
    ({ path, state }) => state !== ' ' && !(state === '?' && included.has(path)),
  )
}

/**
 * Notes what the plugin's last command changed, and gives the leftovers of all its commands. Where a worker was at
 * work at the same time, the changes count as the worker's, since leaving out work is worse than taking in a log.
 */
export async function leftoversAmong(bay: Bay, states: readonly FileState[], calls: readonly Call[]): Promise<LeftOut> {
  const { running } = bay.notes
  const stampAt = (path: string): string => stampOf(join(bay.tree, path))
  const known = new Map(bay.notes.leftovers.map(each => [each.path, each]))
  if (running) {
    const { by, since } = running
    for (const { path } of calls.some(call => call.time >= since) ? [] : states) {
      const stamp = stampAt(path)
      if (known.get(path)?.stamp !== stamp) known.set(path, { path, by, stamp, at: since })
    }
    await bay.note({ running: undefined, leftovers: [...known.values()] })
  }
  const writtenAt = new Map(calls.flatMap(call => (call.command ? [] : call.changed.map(path => [path, call.time]))))
  const leftovers: LeftOut = new Map()
  for (const { path, state } of states) {
    const left = known.get(path)
    // A worker that runs the check itself writes the same new files again, and does not make them its work by that.
    const isAdopted = state !== '?' || (writtenAt.get(join(bay.tree, path)) ?? 0) > (left?.at ?? 0)
    if (left && (!isAdopted || left.stamp === stampAt(path))) leftovers.set(path, `left-out-${left.by}`)
  }
  return leftovers
}

export interface CommitTerms {
  readonly message: string
  /** This time is in seconds since 1970. */
  readonly authoredAt?: number | undefined
}

export async function commitTree(
  git: Git,
  tree: string,
  parents: string | readonly string[],
  terms: string | CommitTerms,
): Promise<string> {
  const { message, authoredAt }: CommitTerms = typeof terms === 'string' ? { message: terms } : terms
  const env: Record<string, string> = authoredAt ? { GIT_AUTHOR_DATE: `@${authoredAt}` } : {}
  return git
    .with({ stdin: `${message}\n`, env })
    .run('commit-tree', ...[parents].flat().flatMap(parent => ['-p', parent]), tree)
}

interface Findings {
  readonly task: string
  readonly states: readonly FileState[]
  /** The files that the worker's log names as written, relative to the top of the checkout. */
  readonly written: readonly string[]
  readonly leftovers: LeftOut
  readonly takenIn: readonly string[]
  readonly terms: CommitTerms
}

/** Returns `saved` itself where nothing has changed. A new commit is in the repository, and on no branch yet. */
export async function snapshot(bay: Bay, { base, saved }: Checkout, work: Findings): Promise<Snapshot> {
  const { task, written, takenIn, terms } = work
  const git = bay.privateGit
  const [{ modes, unclear, submodules, unmerged, ...meant }, earlier, allIgnored, inSubmodules] = await Promise.all([
    meantByWorker(bay, saved, work.states),
    saved === base ? [] : changesBetween(git, base, saved),
    ignoredAmong(bay, written),
    workInSubmodules(bay, task, written),
  ])
  const ignored = allIgnored.filter(path => !meant.states.some(each => each.path === path))
  const states = [...meant.states, ...ignored.map(path => ({ path, state: '?' }))]
  const leftovers: LeftOut = new Map([...work.leftovers, ...ignored.map(path => [path, 'left-out-ignored'] as const)])
  // The list of submodules must go on fitting those that the commit has.
  if (submodules.length > 0 && states.some(({ path }) => path === '.gitmodules'))
    leftovers.set('.gitmodules', 'left-out-repository')
  const unreadable = states.find(({ path }) => path.includes('\uFFFD') && !entryAt(join(bay.tree, path)))
  if (unreadable) throw refusalFor({ code: 'name-unreadable', params: { path: oneLine(unreadable.path, 200) } })

  const addedEarlier = earlier.filter(({ status }) => status === 'A').map(({ path }) => path)
  const fresh = states.filter(({ state }) => state === '?' || state === 'T').map(({ path }) => path)
  const unfit = await leftOutAmong(bay, base, [...new Set([...addedEarlier, ...fresh])])
  const leftOut: LeftOut = new Map([...unfit, ...[...leftovers].filter(([path]) => !isLeftOut(unfit, path))])
  for (const [path, reason] of leftOut) {
    const isAskedFor = stepsTo(path).some(each => takenIn.includes(each))
    if (isAskedFor && canBeTakenIn(reason)) leftOut.delete(path)
  }
  const taken = states.map(({ path }) => path).filter(path => !isLeftOut(leftOut, path))
  const withdrawn = addedEarlier.filter(path => isLeftOut(unfit, path) && isLeftOut(leftOut, path))
  const apart = [...new Set([...submodules, ...[...inSubmodules].flatMap(([path, isSure]) => (isSure ? path : []))])]
  for (const path of [...submodules, ...inSubmodules.keys()]) leftOut.set(path, 'left-out-repository')
  const isTaken = new Set(taken)
  const changed = new Set([...earlier.map(({ path }) => path), ...taken])
  const doubts = [
    ...(await doubtsAboutOwnGit(bay, base, unmerged, changed)),
    ...doubtAbout('submodule-changed', apart),
    ...doubtAbout(
      'untracked-by-worker',
      unclear.filter(path => !changed.has(path)),
    ),
  ]
  if (taken.length + withdrawn.length === 0) return { commit: saved, leftOut, doubts }

  await bay.note({ indexAt: undefined })
  const deleted = new Set(states.filter(({ state }) => state === 'D').map(({ path }) => path))
  const [gone, present] = [
    [...withdrawn, ...taken.filter(path => deleted.has(path))],
    taken.filter(path => !deleted.has(path)),
  ]
  if (gone.length > 0) await git.fed(gone).run('update-index', '--force-remove', '-z', '--stdin')
  await git.fed(present).run('update-index', '--add', '--remove', '--replace', '-z', '--stdin')
  await setModes(
    bay,
    [...modes].filter(([path]) => isTaken.has(path)),
  )
  const [tree, before] = await Promise.all([git.run('write-tree'), git.about('rev-parse', `${saved}^{tree}`)])
  const commit = tree === before ? saved : await commitTree(git, tree, base, terms)
  await writeFile(join(bay.privateGitDir, 'HEAD'), `${commit}\n`)
  await bay.note({ indexAt: commit })
  if (commit !== saved) await bringIn(bay.repository, bay.privateGitDir, commit, base)
  return { commit, leftOut, doubts }
}

export async function changesOf(
  git: Git,
  base: string,
  commit: string,
): Promise<Omit<Changes, 'leftOut' | 'leftOutMore' | 'doubts'>> {
  const changes = await countedChangesBetween(git, base, commit)
  const count = (lines: 'added' | 'removed'): number => changes.reduce((sum, each) => sum + (each[lines] ?? 0), 0)
  // A rename changes two paths, and only the lines that differ.
  const paths = changes.flatMap(({ path, from }) => (from ? [from, path] : path)).sort()
  return {
    names: paths.slice(0, FILES_NAMED),
    files: paths.length,
    deletedFiles: changes.filter(({ status, from }) => status === 'D' || from).length,
    addedLines: count('added'),
    removedLines: count('removed'),
  }
}

/** Caches come last, since they are of the least interest. */
export function listOfLeftOut(leftOut: LeftOut = new Map()): Pick<Changes, 'leftOut' | 'leftOutMore'> {
  const rank = ([, reason]: [string, string]): number => Number(reason === 'left-out-cache')
  const named = [...leftOut].sort((a, b) => rank(a) - rank(b)).slice(0, FILES_NAMED)
  return {
    leftOut: named.map(([path, code]) => ({ path, reason: { code } })),
    leftOutMore: leftOut.size - named.length,
  }
}
