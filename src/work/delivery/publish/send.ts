/** Carries out what a publication has recorded as due. Each step can be repeated, so it also finishes after a kill. */
import { type Host, NO_SANDBOX } from '../../../host/port.ts'
import type { Publication } from '../../../ledger/publication.ts'
import { isShutdown, messageOf } from '../../../util/errors.ts'
import { oneLine } from '../../../util/text.ts'
import { isClosed, pushedTo, standingPublication } from '../../model/publishing.ts'
import type { Using } from '../../parts.ts'
import { forgeFor, type Run } from '../outside/forges.ts'
import type { Remote } from '../outside/remote.ts'
import { tokensFor } from '../outside/tokens.ts'
import { amendPublication, type Sight } from './look.ts'

const FORGE_MS = 30_000

/** The forges' programs are to ask nothing, and to contact nothing but the forge. */
const QUIET = {
  GH_PROMPT_DISABLED: '1',
  GH_NO_UPDATE_NOTIFIER: '1',
  GLAB_NO_PROMPT: 'true',
  GLAB_CHECK_UPDATE: 'false',
  GLAB_SEND_TELEMETRY: 'false',
  DO_NOT_TRACK: '1',
}

/** A program runs in the plugin's own git directory, so it reads nothing of the repository's. */
function runnerFor(host: Host, { outside: { folder: cwd }, terms }: Remote): Run {
  // Where another instance is its default, glab takes no remote at this host for its own.
  const env = { ...QUIET, GITLAB_HOST: terms.address.host, ...tokensFor(terms.address, process.env) }
  return async (command, stdin) => {
    const sandbox = { mode: NO_SANDBOX, root: cwd }
    const result = await host.runSandboxed({ command, cwd, sandbox, env, stdin, timeoutMs: FORGE_MS })
    if (result.exitCode === 0 && !result.timedOut) return result.stdout
    throw new Error(result.timedOut ? 'timeout' : result.stderr || result.stdout)
  }
}

/** A branch that has just been made can have no pull request yet, so none is looked for. */
async function open(
  host: Host,
  remote: Remote,
  publication: Publication,
  isNew: boolean,
): Promise<Partial<Publication>> {
  const forge = await forgeFor(runnerFor(host, remote), remote.terms.address)
  if (!forge || remote.terms.isFork) return { unopened: undefined }
  const { request } = publication.due ?? {}
  try {
    const found = isNew ? undefined : await forge.find(publication)
    if (!found && !request) return { link: undefined, isOpened: false, unopened: { code: 'publish-request-closed' } }
    const link = found ?? (request && (await forge.open(publication, request))) ?? (await forge.find(publication))
    if (!link || !/^https?:\/\/\S+$/.test(link)) throw new Error('It printed no link.')
    return { link: remote.mask(link), isOpened: true, unopened: undefined }
  } catch (error) {
    if (isShutdown(error)) throw error
    const params = { program: forge.program, output: oneLine(remote.mask(messageOf(error)), 500) }
    return { unopened: { code: 'publish-not-opened', params } }
  }
}

/** Asks the forge whether the pull request is open. Where that gives no answer, the record stays as it is. */
export async function lookIfOpen({ host, plans }: Using<'host' | 'plans'>, remote: Remote, id: string): Promise<void> {
  const plan = plans.get(id)
  const standing = standingPublication(plan)
  if (!standing || !(standing.isOpened || isClosed(plan))) return
  const found = await open(host, remote, { ...standing, due: undefined }, false)
  if (found.isOpened !== undefined) await amendPublication(plans, id, found)
}

export async function send(
  { host, plans }: Using<'host' | 'plans'>,
  remote: Remote,
  id: string,
  sight: Sight,
): Promise<void> {
  const { publication } = plans.get(id)
  if (!publication?.due) return
  const { pushing, branch } = publication
  if (pushing) {
    const printed = await remote.push(pushing.head, branch, [sight.tip, ...(sight.head ? [sight.head] : [])])
    await amendPublication(plans, id, {
      ...pushedTo(pushing),
      ...(!publication.isOpened && printed && { link: printed }),
    })
  }
  await amendPublication(plans, id, { ...(await open(host, remote, publication, !sight.head)), due: undefined })
}
