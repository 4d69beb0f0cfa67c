import { statusOfFiles } from '../../../disk/git/changes.ts'
import { Git } from '../../../disk/git/git.ts'
import { type Host, NO_SANDBOX } from '../../../host/port.ts'
import type { Caller } from '../../../sessions/calls.ts'

/** Lists the uncommitted files of the person's checkout, which a worker's checkout lacks. A new folder is one entry. */
export async function uncommittedIn(host: Host, { facts }: Caller, repository: string): Promise<string[]> {
  const git = new Git(host, { cwd: repository, hasFullAccess: facts.permission.sandbox === NO_SANDBOX })
  return (await statusOfFiles(git, '--untracked-files=normal')).map(({ path }) => path)
}
