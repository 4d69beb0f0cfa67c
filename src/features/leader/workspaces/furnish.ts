/** This file makes a workspace's folder and what goes into it. */
import { lstatSync } from 'node:fs'
import { mkdir, rmdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Git } from '../../../disk/git/git.ts'
import type { Host } from '../../../host/port.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { messageOf } from '../../../util/errors.ts'
import { isWithin } from '../../../util/paths.ts'

export interface Furnishing {
  readonly path: string
  readonly title: string
  readonly purpose: string
  readonly cloneUrl: string | undefined
  readonly gitInit: boolean
  readonly agentsMd: boolean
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
  const git = new Git(host, { cwd: path, writable: path, signal })
  try {
    if (cloneUrl) {
      await git.run('clone', '--', cloneUrl, '.')
      steps.push('cloned the repository')
    } else if (plan.gitInit && !has('.git')) {
      await git.run('init')
      steps.push('ran git init')
    }
  } catch (error) {
    if (firstMade) await removeEmpty(path, firstMade).catch(() => {})
    throw new Refusal(`No workspace was made: ${messageOf(error)}`)
  }
  if (!plan.agentsMd) return steps
  if (has('AGENTS.md')) return [...steps, 'kept the existing AGENTS.md']
  await writeFile(join(path, 'AGENTS.md'), `# ${title}\n\n${purpose}\n`, { flag: 'wx' })
  return [...steps, 'wrote AGENTS.md']
}
