/** The person's pre-commit hook is asked about the work. It is the one in their checkout, so a task cannot change it. */
import { accessSync, constants } from 'node:fs'
import { join, resolve } from 'node:path'
import { runCommand } from '../checkouts/command.ts'
import { excerptOf } from '../checkouts/output.ts'
import { stampOf } from '../disk/files.ts'
import type { Repository } from '../disk/git/repository.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import type { Candidate } from './trial.ts'

const OUTPUT_CHARS = 800

export async function preCommitHook({ git, path, gitDir }: Repository): Promise<string | undefined> {
  // The last value is the plugin's own, which switches hooks off.
  const folder = (await git.find('config', '-z', '--type=path', '--get-all', 'core.hooksPath')).at(-2)
  const hook = join(folder === undefined ? join(gitDir, 'hooks') : resolve(path, folder), 'pre-commit')
  try {
    accessSync(hook, constants.X_OK)
    return hook
  } catch {
    return undefined
  }
}

export async function doubtsFromHook({
  repository,
  branch,
  base,
  known,
  runner,
  attempt,
}: Candidate): Promise<Doubt[]> {
  const hook = !known.some(({ code }) => code === 'hook-refused') && (await preCommitHook(repository))
  if (!hook) return []
  const sandboxed = { ...runner, sandbox: runner.sandbox === 'read-only' ? 'read-only' : 'workspace-write' }
  // Git starts an alias as it starts a hook: through its own shell, on every system.
  const words = ['git', '-c', 'alias.dsh-hook=!:; exec', 'dsh-hook', hook]
  const { passed, ended, output } = await attempt({
    command: 'pre-commit',
    inputs: [hook, stampOf(hook), base],
    // With the branch back at its base, the changes are staged, as they are before a commit.
    arrange: bay => bay.pointBranch(branch, base),
    run: bay => runCommand(sandboxed, words, { bay, cwd: bay.tree }, 'hook'),
  })
  return passed ? [] : [{ code: 'hook-refused', params: { ended, output: excerptOf(output, OUTPUT_CHARS) } }]
}
