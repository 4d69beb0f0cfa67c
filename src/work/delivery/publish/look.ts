/** Looks at the remote, and brings the plan's record up to date with what it has. */
import type { Git } from '../../../disk/git/git.ts'
import type { Publication } from '../../../ledger/publication.ts'
import { oneLine } from '../../../util/text.ts'
import { refusalFor } from '../../../wording/say.ts'
import { pushedTo, standingPublication } from '../../model/publishing.ts'
import { piecesOf } from '../../model/transitions.ts'
import type { PlanStore } from '../../store/plans.ts'
import type { Remote } from '../outside/remote.ts'
import { arrivalAmong } from './arrival.ts'
import type { Route } from './route.ts'

export interface Sight {
  /** The remote's target is at this commit. */
  readonly tip: string
  /** The plan's branch is at this commit there, if it exists. */
  readonly head: string | undefined
  /** Others have pushed these commits to that branch. */
  readonly theirs: readonly string[]
  /** The plan has moved to a commit of the target that its branch there lacks. */
  readonly lacksBase: boolean
}

/** A forge keeps the last commit of a pull request under such a ref, also once the branch is deleted. */
function refOfRequest({ link = '' }: Publication): string[] {
  const [, kind, number] = /\/(pull|merge)(?:s|_requests)?\/(\d+)$/.exec(link) ?? []
  return number ? [`refs/${kind === 'pull' ? 'pull' : 'merge-requests'}/${number}/head`] : []
}

/** Gives a line for each commit of the range, oldest first. */
export async function commitLines(git: Git, ...range: string[]): Promise<string[]> {
  const list = await git.run('rev-list', '--reverse', '--format=%x00%h %s (%an)', ...range)
  return list.split('\n').flatMap(line => (line.startsWith('\0') ? oneLine(line, 200) : []))
}

/** Changes the plan's publication as it is now. */
export async function amendPublication(plans: PlanStore, id: string, change: Partial<Publication>): Promise<void> {
  const { publication } = plans.get(id)
  if (publication) await plans.tell(id, { kind: 'published', publication: { ...publication, ...change } })
}

export async function lookAt(
  remote: Remote,
  plans: PlanStore,
  id: string,
  { target, branch, address }: Route,
  signal?: AbortSignal,
): Promise<Sight> {
  const { git } = remote.repository
  const { publication } = plans.get(id)
  const own = publication?.branch === branch && !publication.mergedAs ? publication : undefined
  const refs = [`refs/heads/${target}`, `refs/heads/${branch}`, ...(own ? refOfRequest(own) : [])]
  const [tip, head, ofRequest] = await remote.fetch(refs, signal)
  if (!tip) throw refusalFor({ code: 'publish-no-target', params: { url: address.url, target } })
  // A push can have arrived although its answer never came.
  if (own?.pushing && head && (await git.contains(head, own.pushing.head)))
    await amendPublication(plans, id, pushedTo(own.pushing))
  const { pushed } = standingPublication(plans.get(id)) ?? {}
  const mergedAs = pushed && (await arrivalAmong(git, pushed.head, [head, ofRequest], tip))
  if (mergedAs) await amendPublication(plans, id, { mergedAs })
  if (mergedAs || !pushed || !head) return { tip, head, theirs: [], lacksBase: false }
  const start = piecesOf(plans.get(id))[0]?.base ?? pushed.base
  const lacksBase = start !== pushed.base && (await git.contains(tip, start)) && !(await git.contains(head, start))
  if (head === pushed.head) return { tip, head, theirs: [], lacksBase }
  // A branch that was only set back has no new commit, and is named by the one that it is at.
  const added = await commitLines(git, head, '--not', pushed.head, tip)
  const theirs = added.length > 0 ? added : await commitLines(git, '-1', head)
  return { tip, head, theirs: theirs.map(remote.mask), lacksBase }
}
