/** Finds the branch that work starts from and goes to. A name is only ever compared with those that git lists. */
import type { Repository, Start } from '../disk/git/repository.ts'
import { Refusal } from '../protocol/refusal.ts'
import { inertJson } from '../util/text.ts'

const BRANCHES_NAMED = 12

/** Gives each branch under these prefixes, newest first, with the one that it stands for. The plugin's own are left out. */
async function branchesUnder({ git }: Repository, ...prefixes: string[]): Promise<Map<string, string>> {
  const list = await git.run('for-each-ref', '--sort=-committerdate', '--format=%(refname) %(symref)', ...prefixes)
  const rows = list.split('\n').map(row => row.split(' '))
  return new Map(rows.flatMap(([ref, real]) => (ref && !ref.startsWith('refs/heads/dsh/') ? [[ref, real || ref]] : [])))
}

const shortName = (ref: string): string => ref.replace(/^refs\/(?:heads|remotes)\//, '')

export async function localBranches(repository: Repository): Promise<string[]> {
  return [...(await branchesUnder(repository, 'refs/heads')).keys()].map(shortName)
}

/** A local branch goes before a remote one of the same name, as it does in git. */
export async function startNamed(repository: Repository, name: string): Promise<Start> {
  const all = await branchesUnder(repository, 'refs/heads', 'refs/remotes')
  const ref = all.get(`refs/heads/${name}`) ?? all.get(`refs/remotes/${name}`) ?? all.get(name)
  if (ref?.startsWith('refs/heads/')) return { target: shortName(ref) }
  // The name of a remote can have a slash in it.
  const remotes = ref ? (await repository.git.run('remote')).split('\n').sort((a, b) => b.length - a.length) : []
  const baseRemote = remotes.find(remote => ref?.startsWith(`refs/remotes/${remote}/`))
  if (ref && baseRemote) return { target: shortName(ref).slice(baseRemote.length + 1), baseRemote }
  const names = [...all.keys()].map(shortName)
  const alike = names.filter(each => each.endsWith(`/${name}`))
  throw new Refusal(
    `base ${inertJson(name)} is no branch of ${repository.path} that work can start from. A remote branch counts once the person has fetched it. ` +
      `These are: ${inertJson([...new Set([...alike, ...names])].slice(0, BRANCHES_NAMED))}.`,
  )
}
