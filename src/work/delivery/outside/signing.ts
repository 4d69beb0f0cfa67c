/** Commits are made unsigned in the sandbox. Where the person signs theirs, a delivery takes signed copies. */
import type { Git } from '../../../disk/git/git.ts'
import type { Repository } from '../../../disk/git/repository.ts'
import type { Host } from '../../../host/port.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { refusalFor } from '../../../wording/say.ts'
import { withOutsideGit } from './outside-git.ts'
import { readSettings, refuseOwnProgram, signsCommits } from './settings.ts'

/** This leaves the person time to touch a key, or to answer their agent's own dialog. */
const SIGNING_MS = 60_000

const FIELDS = ['%T', '%P', '%an', '%ae', '%ad', '%B']

async function signedCopy(
  host: Host,
  git: Git,
  fields: readonly string[],
  copies: Map<string, string>,
): Promise<string> {
  const [tree = '', parents = '', name = '', email = '', date = '', message] = fields
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date }
  const options = parents.split(' ').flatMap(parent => ['-p', copies.get(parent) ?? parent])
  const signer = git.with({ env, stdin: message, timeoutMs: SIGNING_MS })
  const { exitCode, timedOut, stdout, stderr } = await signer.attempt('commit-tree', '-S', ...options, tree)
  if (exitCode === 0 && !timedOut) return stdout.trim()
  const output = oneLine((await currentMask(host))(timedOut ? `${stderr} (timeout)` : stderr), 600)
  throw refusalFor({ code: 'signing-failed', params: { output } })
}

/** Maps each of these commits, which come parents first, to its signed copy. The map is empty where nobody signs. */
export async function signedCopiesOf(
  host: Host,
  repository: Repository,
  commits: readonly string[],
): Promise<ReadonlyMap<string, string>> {
  const [settings, copies] = [await readSettings(repository.git), new Map<string, string>()]
  if (commits.length === 0 || !signsCommits(settings)) return copies
  refuseOwnProgram(settings, 'signer')
  await withOutsideGit(host, repository, { settings }, async ({ git }) => {
    const format = [`--format=${FIELDS.join('%x00')}`, '--date=raw', '--encoding=UTF-8', '--no-show-signature']
    const fields = (await git.run('log', '-z', '--no-walk=unsorted', ...format, ...commits)).split('\0')
    for (const [index, commit] of commits.entries())
      copies.set(commit, await signedCopy(host, git, fields.slice(index * FIELDS.length), copies))
  })
  return copies
}
