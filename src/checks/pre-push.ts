/** The person's pre-push hook is asked about a push, in a checkout of the commit that would go. */
import type { Repository } from '../disk/git/repository.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import { askHook, hookOf, inputsOfHook } from './hook.ts'
import type { Candidate } from './trial.ts'

/** The hook that Git LFS installs would upload from the sandbox. The plugin pushes those files itself. */
const ENV = { GIT_LFS_SKIP_PUSH: '1' }

export interface PushFacts {
  readonly remote: string
  readonly url: string
  readonly branch: string
  /** The remote's branch is at this commit, if it exists. */
  readonly from: string | undefined
  readonly to: string
}

/** The candidate is made only where there is such a hook. */
export async function doubtFromPrePush(
  repository: Repository,
  push: PushFacts,
  candidate: () => Promise<Candidate>,
): Promise<Doubt | undefined> {
  const hook = await hookOf(repository, 'pre-push')
  if (!hook) return undefined
  const { attempt, runner, branch: own } = await candidate()
  const { remote, url, branch, to, from = '0'.repeat(to.length) } = push
  const stdin = `refs/heads/${own} ${to} refs/heads/${branch} ${from}\n`
  let doubt: Doubt | undefined
  await attempt({
    command: 'pre-push',
    inputs: [inputsOfHook(hook), push],
    async run(bay) {
      const { run, hasRun, said } = await askHook(runner, bay, hook, [remote, url], { stdin, env: ENV })
      doubt = run.passed ? undefined : { code: 'pre-push-objects', params: { hasRun, ...said } }
      return run
    },
  })
  return doubt
}
