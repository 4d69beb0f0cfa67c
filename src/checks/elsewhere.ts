/** Work that a task's worker did outside the task's folder, where the check cannot see it. */
import { readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { Git } from '../disk/git/git.ts'
import { checkoutOf, spellingOf, statOf } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'
import type { CheckRun } from '../ledger/task.ts'
import { fewOf } from '../protocol/reasons/table.ts'
import type { Call } from '../sessions/log/facts.ts'
import type { Mask } from '../util/mask.ts'
import { isWithin } from '../util/paths.ts'
import { listOf } from '../wording/voices.ts'

export interface Elsewhere {
  readonly folder: string
  /** The files that the log shows were changed there, relative to `folder`. */
  readonly files: Set<string>
  /** The worker ran a command there, so a program may have changed other files. */
  ranCommands: boolean
}

/** A submodule also has a `.git` file, and is a part of the checkout around it. */
function isLinkedWorktree(checkout: string): boolean {
  const marker = join(checkout, '.git')
  return statOf(marker)?.isFile() === true && /[/\\]worktrees[/\\][^/\\]+\s*$/.test(readFileSync(marker, 'utf8'))
}

/** Scratch files outside any checkout do not count, unless the worker moved its working directory there. */
export function placesElsewhere(calls: readonly Call[], taskRoot: string): Elsewhere[] {
  const root = spellingOf(taskRoot).path
  const own = checkoutOf(root) ?? root
  const places = new Map<string, Elsewhere>()

  function placeOf(path: string, movedTo: string | undefined): Elsewhere | undefined {
    const checkout = checkoutOf(path)
    const isOwn = isWithin(own, path) && !(checkout && checkout !== own && isLinkedWorktree(checkout))
    const folder = isOwn ? undefined : (checkout ?? (movedTo && isWithin(movedTo, path) ? movedTo : undefined))
    if (!folder) return undefined
    return places.get(folder) ?? places.set(folder, { folder, files: new Set(), ranCommands: false }).get(folder)
  }

  for (const { changed, command, cwd } of calls) {
    for (const { path } of changed.map(spellingOf)) {
      const place = placeOf(path, cwd)
      place?.files.add(relative(place.folder, path))
    }
    const place = command && command.ended.code !== 'did-not-run' && cwd && cwd !== taskRoot && placeOf(cwd, cwd)
    if (place) place.ranCommands = true
  }
  return [...places.values()]
}

/** What programs changed in a linked worktree since it left the task's own checkout. */
async function changedInWorktree(host: Host, folder: string, own: string): Promise<string[]> {
  const git = new Git(host, { cwd: folder })
  const ours = await new Git(host, { cwd: own }).ask('rev-parse', 'HEAD')
  const base = (ours && (await git.ask('merge-base', 'HEAD', ours))) ?? 'HEAD'
  return [
    ...(await git.list('diff', '--name-only', '-z', '--no-renames', '--no-ext-diff', base, '--')),
    ...(await git.list('ls-files', '-z', '--others', '--exclude-standard')),
  ]
}

async function differ(one: string, other: string): Promise<boolean> {
  const [a, b] = await Promise.all([one, other].map(path => (statOf(path)?.isFile() ? readFile(path) : undefined)))
  return a && b ? !a.equals(b) : a !== b
}

/** Stands in for a run of the check while some of the work is only elsewhere, since that run would prove nothing. */
export async function refusalOfUnseenWork(
  host: Host,
  calls: readonly Call[],
  root: string,
  mask: Mask,
): Promise<CheckRun | undefined> {
  const own = checkoutOf(root) ?? root
  for (const { folder, files, ranCommands } of placesElsewhere(calls, root).filter(place => statOf(place.folder))) {
    const byPrograms = ranCommands && isLinkedWorktree(folder) ? await changedInWorktree(host, folder, own) : []
    const unseen: string[] = []
    for (const file of new Set([...files, ...byPrograms])) {
      if (await differ(join(folder, file), join(own, file))) unseen.push(file)
    }
    if (unseen.length === 0) continue
    const output =
      `The check runs in ${root}, and so would not see these changes in ${folder}: ${listOf(fewOf(unseen))}. ` +
      `Bring them into ${own}, or remove the other copy if they are not wanted.`
    return { passed: false, ended: { code: 'did-not-run' }, output: mask(output) }
  }
  return undefined
}
