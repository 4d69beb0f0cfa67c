/** A hidden ref keeps each merged commit for `keepDays`, since a reset or an aborted rebase can take it off its branch. */
import type { Repository } from '../disk/git/repository.ts'

const FOLDER = 'refs/dsh/merged'

/** The name has the time of the merge, so that the ref expires without a record in the ledger. */
export function mergedRefFor(id: string, time: number): string {
  return `${FOLDER}/${id}-${Math.floor(time)}`
}

export async function expireMergedRefs(repository: Repository, time: number): Promise<void> {
  const refs = (await repository.git.run('for-each-ref', '--format=%(refname)', FOLDER)).split('\n')
  for (const ref of refs.filter(each => Number(/-(\d+)$/.exec(each)?.[1]) < time))
    await repository.setKeptRef(ref, undefined)
}
