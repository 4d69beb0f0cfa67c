/** A rehearsal takes a scratch repository through what every worktree task needs: a save, a check and a move. */
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Bay } from '../../checkouts/bay.ts'
import { runCommand } from '../../checkouts/command.ts'
import { folderFor, makePrivate } from '../../checkouts/folders.ts'
import { snapshot, unsavedFiles } from '../../checkouts/snapshot.ts'
import { remove } from '../../disk/files.ts'
import { Git } from '../../disk/git/git.ts'
import { Repository } from '../../disk/git/repository.ts'
import { type Host, NO_SANDBOX } from '../../host/port.ts'
import { randomHex } from '../../util/text.ts'
import type { TrialStep } from '../../wording/doctor.ts'
import { FastForward } from './fast-forward.ts'

const [TARGET, FILE, WORD] = ['main', 'trial.txt', 'saved']

/** Every shell can read this line. It passes only if the shell, its `&&` and the checkout's own git all work. */
const CHECK = `git cat-file -e HEAD && git grep --quiet --untracked ${WORD}`
const CHECK_SECONDS = 15

async function makeRepository(host: Host, path: string, sandbox: string): Promise<Repository> {
  const hasFullAccess = sandbox === NO_SANDBOX
  const git = new Git(host, { cwd: path, writable: makePrivate(path), hasFullAccess })
  await git.run('init', '--quiet', '--template=', `--initial-branch=${TARGET}`)
  const author = ['-c', 'user.name=Doctor', '-c', 'user.email=noreply@localhost']
  await git.run(...author, 'commit', '--quiet', '--allow-empty', '--message=Start')
  return Repository.at(host, path, hasFullAccess ? NO_SANDBOX : 'workspace-write')
}

async function tryAll(host: Host, folder: string, sandbox: string, begin: (step: TrialStep) => void): Promise<void> {
  const repository = await makeRepository(host, join(folder, 'project'), sandbox)
  const base = await repository.requireTip(TARGET)
  const bay = new Bay(host, repository, join(folder, 'bay'))
  await bay.fill(base, { own: 'trial', target: TARGET, targetTip: base })

  begin('save')
  await writeFile(join(bay.tree, FILE), WORD)
  const checkout = { bay: bay.dir, path: bay.tree, files: 'present', base, saved: base } as const
  const found = { states: await unsavedFiles(bay, base), written: [], leftovers: new Map(), takenIn: [] }
  const { commit } = await snapshot(bay, checkout, { ...found, task: 'doctor', terms: { message: 'Trial' } })
  if (commit === base) throw new Error('The new file was not saved.')

  begin('check')
  const runner = { host, keptAs: 'doctor', sandbox, sessionId: undefined, folder: '', signal: undefined }
  const run = await runCommand({ ...runner, seconds: CHECK_SECONDS }, CHECK, { bay, cwd: bay.tree }, 'check')
  if (!run.passed) throw new Error(`\`${CHECK}\` failed: ${run.output}`)

  begin('move')
  const move = await FastForward.of(repository, TARGET, base, commit)
  const obstacle = await move.run({ resumes: false, keptAs: 'refs/dsh/trial' })
  const hasMoved = !obstacle && (await repository.tipOf(TARGET)) === commit
  if (!hasMoved || (await readFile(join(repository.path, FILE), 'utf8')) !== WORD)
    throw new Error(`The branch did not get the commit: ${obstacle?.why.code ?? 'its files differ'}`)
}

/** `sandbox` is the mode that a worker would have. The result is the step that failed, if one did. */
export async function rehearse(host: Host, sandbox: string): Promise<{ step: TrialStep; error: unknown } | undefined> {
  // The next start empties the trash, so a kill leaves nothing behind for good.
  const folder = folderFor(host, 'trash', `rehearsal-${randomHex(4)}`)
  let step: TrialStep = 'checkout'
  try {
    await tryAll(host, folder, sandbox, next => (step = next))
    return undefined
  } catch (error) {
    return { step, error }
  } finally {
    await remove(folder)
  }
}
