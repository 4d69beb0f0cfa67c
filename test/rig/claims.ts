// Sessions that hold files, and ones that reach for them.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { call, hold, say, type Step, write } from './model.ts'
import { put, type Rig } from './rig.ts'
import type { Session } from './session.ts'

export const read = (file_path: string) => call('read', { file_path })

/** The host lets a session overwrite only a file that it has read. */
export const rewrite = (file: string, content: string): Step[] => [read(file), write(file, content)]

/** The rows that give sessions `str_replace_editor`, which DSH ships and puts in none of its presets. */
export const WITH_EDITOR = [{ insert: [{ id: 'editor', name: '@deepseek-ai/dsh-tool-str-replace-editor' }] }]

export const contentOf = (rig: Rig, file: string) => readFileSync(rig.path('project', file), 'utf8')

/** The session plays `steps`, and its turn then stays open until it is released. */
export async function working(session: Session, ...steps: Step[]) {
  const held = hold(say('Finished.'))
  await session.begin(...steps, held)
  return Object.assign(held, { results: (await held.reached).results })
}

export function sh(session: Session, command: string) {
  return session.attempt('bash', { command, description: 'Run a command' })
}

/** Makes the usual workspace a repository with these files committed, and gives its `git`. */
export function repository(rig: Rig, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) put(rig.path('project', name), text)
  const env = { PATH: process.env.PATH, HOME: rig.dir }
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@localhost', ...args], {
      cwd: rig.path('project'),
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trimEnd()
  git('init', '--initial-branch=main')
  git('add', '--all')
  git('commit', '--quiet', '--message=Start')
  return git
}

/** The names of a repository's refs, without those that keep merged commits for a while. */
export function refsOf(git: (...args: string[]) => string) {
  return git('for-each-ref', '--format=%(refname)').replace(/^refs\/dsh\/merged\/.*\n/gm, '')
}
