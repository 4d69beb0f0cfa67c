/** A published branch is never rewritten. What the plan has changed since its last push becomes new commits on it. */
import { commitTree } from '../../../checkouts/snapshot.ts'
import { type Plan, tipOf, type Work } from '../../../ledger/plan.ts'
import { combine, type Combined } from '../../landing/combine.ts'
import { branchesOf, type Sitting } from '../../landing/judge.ts'
import type { Piece } from '../../model/events.ts'
import {
  messageOfUpdate,
  type Revision,
  revisionsSince,
  type Standing,
  unpublishedFrom,
  wordingsOfMerge,
  wordingsOfRevert,
} from '../../model/publishing.ts'

/** Chooses among the wordings of a message that the plugin writes itself. */
export type Choose = (wordings: readonly string[]) => Promise<string>

export interface Appended {
  /** The new commits are unsigned, and come parents first. */
  readonly commits: readonly string[]
  /** The change conflicts with the branch in these files, and the one commit has conflict markers. */
  readonly conflicts: readonly string[]
}

/** The piece belongs to no work that the branch could have an earlier commit of, so all of it is picked. */
function pieceWith(message: string, base: string, saved: string): Piece {
  const work: Work = { id: 'update', title: message, state: { kind: 'accepted' }, dates: [] }
  return { work, base, saved }
}

/** Says whether the plan's work as a whole conflicts with this commit of its target. */
export async function conflictsWith(
  sitting: Sitting,
  plan: Plan,
  pieces: readonly Piece[],
  tip: string,
): Promise<boolean> {
  const [base = tip, saved = tip] = [pieces[0]?.base, pieces.at(-1)?.saved]
  const { conflicts } = await combine(sitting, [pieceWith(plan.title, base, saved)], tip, branchesOf(plan, tip))
  return conflicts.length > 0
}

/**
 * Each task's revision gets a commit of its own where those add up to the whole change. A plan that has moved to a newer
 * commit of the target ends with a merge commit, which takes that commit in and holds the changes to published tasks.
 */
export async function append(
  sitting: Sitting,
  plan: Plan,
  { standing, head }: { standing: Standing; head: string },
  choose: Choose,
): Promise<Appended> {
  const { git, committer } = sitting.repository
  const onHead = (pieces: Piece[]): Promise<Combined> => combine(sitting, pieces, head, branchesOf(plan, plan.base))
  const treeOf = (commit: string): Promise<string> => git.about('rev-parse', `${commit}^{tree}`)
  const revisions = revisionsSince(standing.pushed, plan)
  const whole = await onHead([
    pieceWith(messageOfUpdate(plan, revisions), unpublishedFrom(standing, plan), tipOf(plan)),
  ])
  if (whole.conflicts.length > 0) return { commits: [whole.commit], conflicts: whole.conflicts }
  const tree = await treeOf(whole.commit)
  const asOne = async (message: string): Promise<Appended> => ({
    commits: [await commitTree(committer, tree, [head], message)],
    conflicts: [],
  })
  const oneByOne = (some: readonly Revision[]): Promise<Combined> =>
    onHead(some.map(({ message, base, saved }) => pieceWith(message, base, saved)))
  const commitsIn = ({ taken }: Combined): string[] =>
    [...new Set(taken.map(({ commit }) => commit))].filter(commit => commit !== head)
  const hasBase = await git.contains(head, plan.base)
  if (hasBase && whole.commit === head) return { commits: [], conflicts: [] }
  const worded: Revision[] = []
  for (const each of revisions)
    worded.push(each.reverts ? { ...each, message: await choose(wordingsOfRevert(each.reverts)) } : each)
  if (!hasBase) {
    const own = commitsIn(await oneByOne(worded.filter(({ amends }) => !amends)))
    const message = await choose(wordingsOfMerge(plan, standing))
    const merge = await commitTree(committer, tree, [own.at(-1) ?? head, plan.base], message)
    return { commits: [...own, merge], conflicts: [] }
  }
  const [first, ...others] = worded
  if (first && others.length === 0) return asOne(first.message)
  const apart = await oneByOne(worded)
  if (apart.conflicts.length > 0 || (await treeOf(apart.commit)) !== tree)
    return asOne(await choose([messageOfUpdate(plan, worded), ...(first ? [first.message] : [])]))
  return { commits: commitsIn(apart), conflicts: [] }
}
