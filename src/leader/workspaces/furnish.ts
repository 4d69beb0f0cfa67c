/** Making a workspace's folder and what goes into it. */
import { lstatSync } from 'node:fs'
import { mkdir, rmdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Host } from '../../host/port.ts'
import { currentMask } from '../../secrets/mask.ts'
import { Refusal } from '../../util/errors.ts'
import { isWithin } from '../../util/paths.ts'
import { tail } from '../../util/text.ts'

const GIT_TIMEOUT_MS = 600_000

export interface Furnishing {
  readonly path: string
  readonly title: string
  readonly purpose: string
  readonly cloneUrl: string | undefined
  readonly gitInit: boolean
  readonly agentsMd: boolean
}

async function git(host: Host, folder: string, args: readonly string[], signal: AbortSignal): Promise<void> {
  const env = { GIT_TERMINAL_PROMPT: '0', GIT_ALLOW_PROTOCOL: 'https:ssh' }
  const { exitCode, timedOut, output } = await host.runSandboxed({
    argv: ['git', ...args],
    folder,
    env,
    timeoutMs: GIT_TIMEOUT_MS,
    signal,
  })
  if (exitCode === 0) return
  const mask = await currentMask(host)
  throw new Refusal(
    `git ${args[0]} ${timedOut ? 'timed out' : 'failed'}, so no workspace was made: ${tail(mask(output.trim()), 600)}`,
  )
}

/** Removes the folders from `path` up to `top`, as far as they are empty. A clone that fails empties its own. */
async function removeEmpty(path: string, top: string): Promise<void> {
  for (let folder = path; isWithin(top, folder); folder = dirname(folder)) await rmdir(folder)
}

/** Returns the steps that it took. */
export async function furnish(host: Host, plan: Furnishing, signal: AbortSignal): Promise<string[]> {
  const { path, title, purpose, cloneUrl } = plan
  const has = (name: string): boolean => lstatSync(join(path, name), { throwIfNoEntry: false }) !== undefined
  const firstMade = await mkdir(path, { recursive: true })
  const steps = firstMade ? ['created the folder'] : []
  try {
    if (cloneUrl) {
      await git(host, path, ['clone', '--', cloneUrl, '.'], signal)
      steps.push('cloned the repository')
    } else if (plan.gitInit && !has('.git')) {
      await git(host, path, ['init'], signal)
      steps.push('ran git init')
    }
  } catch (error) {
    if (firstMade) await removeEmpty(path, firstMade).catch(() => {})
    throw error
  }
  if (!plan.agentsMd) return steps
  if (has('AGENTS.md')) return [...steps, 'kept the existing AGENTS.md']
  await writeFile(join(path, 'AGENTS.md'), `# ${title}\n\n${purpose}\n`, { flag: 'wx' })
  return [...steps, 'wrote AGENTS.md']
}
