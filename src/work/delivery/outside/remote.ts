/** Talks to one remote, with the person's own logins. It moves no ref of the repository's. */
import { join } from 'node:path'
import type { Git } from '../../../disk/git/git.ts'
import type { Repository } from '../../../disk/git/repository.ts'
import { entryAt } from '../../../disk/spelling.ts'
import type { Host } from '../../../host/port.ts'
import type { RemoteFailure } from '../../../protocol/reasons/publishing.ts'
import { currentMask, type Mask, maskSecrets } from '../../../util/mask.ts'
import { tail } from '../../../util/text.ts'
import { refusalFor } from '../../../wording/say.ts'
import { type Address, linkIn } from './address.ts'
import { type Outside, withOutsideGit } from './outside-git.ts'
import { type Entry, refuseOwnProgram, type Setting, valueOf } from './settings.ts'
import { tokensFor } from './tokens.ts'

/** A remote that has not listed its branches by then counts as out of reach. A transfer may take longer. */
const ANSWER_MS = 15_000

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:([\da-f]{64})$/gm
const LFS_SERVER = String.raw`^(lfs\.(push)?url|remote\..*\.lfs(push)?url)$`
const LFS_OBJECTS_AT_ONCE = 200

const FAILURES: readonly (readonly [RemoteFailure, RegExp])[] = [
  ['rejects', /^!\t/m],
  ['asks-login', /terminal prompts disabled|could not read (?:Username|Password)|Host key verification failed/],
  ['refuses-login', /Authentication failed|Permission (?:denied|to .* denied)|returned error: 40[13]|Access denied/],
  ['unreachable', /Could not resolve|Failed to connect|Couldn't connect|Connection (?:refused|timed out)|unreachable/],
]

export function failureIn(output: string): RemoteFailure {
  return FAILURES.find(([, pattern]) => pattern.test(output))?.[0] ?? 'other'
}

export interface RemoteTerms {
  readonly remote: string
  readonly address: Address
  readonly settings: readonly Setting[]
  /** The person pushes here and pulls from another remote, which is where a pull request belongs. */
  readonly isFork: boolean
}

/** The person's own command for ssh stays as it is. Plain ssh is told not to ask. */
function configFor({ gitDir }: Repository, { remote, address, settings }: RemoteTerms): Entry[] {
  const hasOwnSsh = process.env.GIT_SSH ?? valueOf(settings, 'core.sshcommand')
  const ofPartialClone = ['promisor', 'partialclonefilter'].flatMap((name): Entry[] => {
    const value = valueOf(settings, `remote.${remote}.${name}`)
    return value ? [[`remote.origin.${name}`, value]] : []
  })
  return [
    ['remote.origin.url', address.whole],
    ['lfs.storage', join(gitDir, 'lfs')],
    ...ofPartialClone,
    ...(hasOwnSsh ? [] : [['core.sshcommand', 'ssh -o BatchMode=yes'] as const]),
  ]
}

export class Remote {
  readonly #git: Git

  private constructor(
    readonly repository: Repository,
    readonly terms: RemoteTerms,
    readonly outside: Outside,
    /** This mask also hides the login in the address, and the tokens of the environment. */
    readonly mask: Mask,
  ) {
    const { address } = terms
    const protocols = address.protocol === 'http' ? 'https:ssh:http' : 'https:ssh'
    const env = { ...tokensFor(address, process.env), GIT_ALLOW_PROTOCOL: protocols, SSH_ASKPASS_REQUIRE: 'never' }
    this.#git = outside.git.with({ env })
  }

  /** Call this only with an address that the person has seen. */
  static async visit<T>(
    host: Host,
    repository: Repository,
    terms: RemoteTerms,
    act: (remote: Remote) => Promise<T>,
  ): Promise<T> {
    const { address, settings } = terms
    refuseOwnProgram(settings, 'helper')
    const [usual, refs] = await Promise.all([currentMask(host), repository.sharedRefs()])
    const secrets = [...address.secrets, ...Object.values(tokensFor(address, process.env))]
    const mask: Mask = text => usual(maskSecrets(text.replaceAll(address.whole, address.url), secrets))
    return withOutsideGit(host, repository, { settings, refs, config: configFor(repository, terms) }, outside =>
      act(new Remote(repository, terms, outside, mask)),
    )
  }

  /** Gives the commit of each of these refs that the remote has, and brings those commits into the repository. */
  async fetch(refs: readonly string[], signal?: AbortSignal): Promise<(string | undefined)[]> {
    const git = this.#git.with({ signal })
    const { stdout } = await this.#run(git.with({ timeoutMs: ANSWER_MS }), 'ls-remote', 'origin', ...refs)
    const listed = new Map(stdout.split('\n').map(line => line.split('\t').reverse() as [string, string]))
    const found = refs.filter(ref => listed.has(ref))
    const commits = found.flatMap(ref => listed.get(ref) ?? [])
    if ((await git.ask('rev-list', '--quiet', '--objects', ...commits, '--not', '--all')) === undefined)
      await this.#run(git, 'fetch', '--quiet', '--no-tags', '--no-recurse-submodules', 'origin', ...found)
    return refs.map(ref => listed.get(ref))
  }

  /** The remote has the commits `known`. This gives the link that it printed. */
  async push(commit: string, branch: string, known: readonly string[]): Promise<string | undefined> {
    const objects = await this.#lfsObjects(commit, known)
    while (objects.length > 0)
      await this.#run(this.#git, 'lfs', 'push', '--object-id', 'origin', ...objects.splice(0, LFS_OBJECTS_AT_ONCE))
    const options = ['--porcelain', '--no-verify', '--no-follow-tags', '--recurse-submodules=no']
    const { stdout, stderr } = await this.#run(
      this.#git,
      'push',
      ...options,
      'origin',
      `${commit}:refs/heads/${branch}`,
    )
    if (!/^[ *=]\t/m.test(stdout)) throw this.#failure('other', `${stderr}\n${stdout}`)
    return linkIn(this.mask(stderr))
  }

  /** Lists the LFS files that a push brings. It refuses if the repository wants them on another server. */
  async #lfsObjects(commit: string, known: readonly string[]): Promise<string[]> {
    const [{ git, gitDir }, { settings }] = [this.repository, this.terms]
    const store = join(gitDir, 'lfs/objects')
    if (!entryAt(store)) return []
    const small = ['--objects', '--no-object-names', '--filter=blob:limit=1k']
    const ids = await git.run('rev-list', ...small, commit, '--not', ...known)
    const contents = await git.with({ stdin: ids && `${ids}\n` }).run('cat-file', '--batch')
    const objects = Array.from(contents.matchAll(LFS_POINTER), ([, id = '']) => id).filter(id =>
      entryAt(join(store, id.slice(0, 2), id.slice(2, 4), id)),
    )
    const hasOwnServer = async (): Promise<boolean> =>
      settings.some(({ key, isOwn }) => isOwn && new RegExp(LFS_SERVER).test(key)) ||
      (await git.ask('config', '--blob', `${commit}:.lfsconfig`, '--get-regexp', LFS_SERVER)) !== undefined
    if (objects.length > 0 && (await hasOwnServer())) throw refusalFor({ code: 'publish-lfs-elsewhere' })
    return objects
  }

  async #run(git: Git, ...args: string[]): Promise<{ stdout: string; stderr: string }> {
    const result = await git.attempt(...args)
    if (result.exitCode === 0 && !result.timedOut) return result
    const output = `${result.stderr}\n${result.stdout}`
    throw this.#failure(result.timedOut ? 'silent' : failureIn(output), output)
  }

  #failure(why: RemoteFailure, said: string): Error {
    const lines = this.mask(said).split(/[\r\n]+/)
    const telling = lines.map(line => line.trim()).filter(line => !/^(?:remote:|Done|To \S+|hint:.*|)$/.test(line))
    const params = { why, url: this.terms.address.url, output: tail(telling.join('\n'), 800) }
    return refusalFor({ code: 'remote-failed', params })
  }
}
