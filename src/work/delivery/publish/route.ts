/** Finds where a plan's work would go. Nothing here contacts a remote. */
import type { Repository, Start } from '../../../disk/git/repository.ts'
import type { Plan } from '../../../ledger/plan.ts'
import { branchFor } from '../../../ledger/task.ts'
import type { Destination } from '../../../protocol/publishing.ts'
import { fewOf } from '../../../protocol/reasons/table.ts'
import { maskSecrets } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { refusalFor } from '../../../wording/say.ts'
import { standingPublication } from '../../model/publishing.ts'
import { addressOf, withoutLogin } from '../outside/address.ts'
import type { RemoteTerms } from '../outside/remote.ts'
import { readSettings, valueOf } from '../outside/settings.ts'

export interface Outlet extends RemoteTerms {
  readonly remotes: readonly string[]
  /** The pull request is opened against this branch of the remote. */
  readonly target: string
}

export interface Route extends Outlet {
  readonly branch: string
}

const shown = (text: string): string => oneLine(maskSecrets(text, []), 200)

/** The usual remote is the one that git pushes the target to, else the one that the work started from or its target follows. */
export async function outletOf({ git }: Repository, start: Start, asked?: string): Promise<Outlet> {
  const settings = await readSettings(git)
  const named = settings.flatMap(({ key }) => /^remote\.([^\s\p{C}]+)\.url$/u.exec(key)?.[1] ?? [])
  const remotes = [...new Set(named)]
  const followed = start.baseRemote ?? valueOf(settings, `branch.${start.target}.remote`)
  const pushedTo = valueOf(settings, `branch.${start.target}.pushremote`) ?? valueOf(settings, 'remote.pushdefault')
  const wanted = asked ? [asked] : [pushedTo, followed, 'origin', ...(remotes.length === 1 ? remotes : [])]
  const remote = wanted.find(name => name && remotes.includes(name))
  if (!remote)
    throw refusalFor({ code: 'publish-no-remote', params: { asked: asked && shown(asked), remotes: fewOf(remotes) } })
  const url = await git.run('remote', 'get-url', '--push', '--', remote)
  const address = addressOf(url)
  if (!address) throw refusalFor({ code: 'publish-url-unfit', params: { remote, url: shown(withoutLogin(url)) } })
  const upstream = !start.baseRemote && remote === followed && valueOf(settings, `branch.${start.target}.merge`)
  const target = /^refs\/heads\/([^\s\p{C}*?:[\\]+)$/u.exec(upstream || '')?.[1] ?? start.target
  const isFork = remote === pushedTo && remote !== (followed ?? 'origin') && remotes.length > 1
  return { remote, remotes, address, settings, isFork, target }
}

/** Gives the ref that the person's fetch moves for the work's target. After a push to a fork, the work arrives there. */
export async function followedRef({ git }: Repository, { baseRemote, target }: Start): Promise<string | undefined> {
  if (baseRemote) return `refs/remotes/${baseRemote}/${target}`
  const ref = await git.ask('for-each-ref', '--format=%(upstream)', `refs/heads/${target}`)
  return ref?.startsWith('refs/remotes/') ? ref : undefined
}

async function requireBranchName({ git }: Repository, branch: string): Promise<void> {
  const isOdd = /^(?:-|refs\/|HEAD$|@$)|[\s\p{C}]/u.test(branch)
  if (isOdd || (await git.ask('check-ref-format', `refs/heads/${branch}`)) === undefined)
    throw refusalFor({ code: 'publish-bad-branch', params: { branch: shown(branch) } })
}

/** A pull request that was merged may have left its branch behind, so the next one gets another name. */
function usualBranch({ id, publication }: Plan): string {
  if (!publication) return branchFor(id)
  return publication.mergedAs ? `${branchFor(id)}-${publication.mergedAs.slice(0, 7)}` : publication.branch
}

export async function routeOf(repository: Repository, plan: Plan, wishes: Destination): Promise<Route> {
  const standing = standingPublication(plan)
  const { remote = standing?.remote, branch = usualBranch(plan) } = wishes
  if (standing && (remote !== standing.remote || branch !== standing.branch)) {
    const params = { remote: standing.remote, branch: standing.branch, url: standing.url }
    throw refusalFor({ code: 'publish-elsewhere', params })
  }
  const [outlet] = await Promise.all([outletOf(repository, plan, remote), requireBranchName(repository, branch)])
  const target = standing?.target ?? outlet.target
  // Some servers keep their branches on a disk that ignores case.
  if (branch.toLowerCase() === target.toLowerCase()) throw refusalFor({ code: 'publish-to-target', params: { target } })
  return { ...outlet, target, branch }
}
