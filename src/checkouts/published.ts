/** A hidden ref keeps the commits of each published plan, from which its next update is worked out. */
import { commitTree } from './snapshot.ts'
import type { Repository } from '../disk/git/repository.ts'
import type { Publication } from '../ledger/publication.ts'

const PUBLISHED_REFS = 'refs/dsh/published'

/** `arrived` has the commits that say what earlier pull requests have brought. */
export async function keepEditions(
  repository: Repository,
  id: string,
  { pushed, pushing }: Publication,
  arrived: readonly string[],
): Promise<void> {
  const commits = [pushing, pushed].flatMap(each =>
    each ? [each.head, each.tip, ...each.works.map(({ saved }) => saved)] : [],
  )
  const keeper = await commitTree(
    repository.committer,
    `${commits[0]}^{tree}`,
    [...new Set([...commits, ...arrived])],
    `What ${id} has published`,
  )
  await repository.setKeptRef(`${PUBLISHED_REFS}/${id}`, keeper)
}

/** Deletes the refs of all plans but those with these ids. */
export async function dropEditions(repository: Repository, unmerged: readonly string[]): Promise<void> {
  const refs = (await repository.git.run('for-each-ref', '--format=%(refname)', PUBLISHED_REFS)).split('\n')
  const isNeeded = (ref: string): boolean => unmerged.some(id => ref === `${PUBLISHED_REFS}/${id}`)
  for (const ref of refs.filter(each => each && !isNeeded(each))) await repository.setKeptRef(ref, undefined)
}
