/** Runs the person's hooks, and asks pre-commit about the work. They are those in their checkout, so a task cannot change them. */
import { accessSync, constants } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { Bay } from '../checkouts/bay.ts'
import { runCommand, type Runner, type RunPlace } from '../checkouts/command.ts'
import { makePrivate } from '../checkouts/folders.ts'
import { excerptOf } from '../checkouts/output.ts'
import { stampOf } from '../disk/files.ts'
import { NO_PROGRAMS } from '../disk/git/programs.ts'
import type { Repository } from '../disk/git/repository.ts'
import type { CheckRun } from '../ledger/task.ts'
import type { Doubt } from '../protocol/reasons/findings.ts'
import type { Candidate } from './trial.ts'

const OUTPUT_CHARS = 800

/** A shell exits with these where it cannot start a program. */
const LACKS_PROGRAM = [126, 127]

/** Git says this where it cannot start a hook, and exits as it does for one that refuses. */
const NOT_STARTED = /^(?:error|fatal): cannot (?:run|exec|spawn) /m

/** The hook that tests git's shell has this name, for which a configuration is unlikely to define another. */
const IDLE_HOOK = 'post-applypatch'

export interface Hook {
  readonly name: string
  readonly folder: string
  /** The script in that folder, if there is one. */
  readonly file: string | undefined
  /** The settings `hook.*`, each as `key=value`. Since git 2.54 they define hooks too. */
  readonly settings: readonly string[]
}

function ifExecutable(file: string): string | undefined {
  try {
    accessSync(file, constants.X_OK)
    return file
  } catch {
    return undefined
  }
}

export async function hookOf(repository: Repository, name: string): Promise<Hook | undefined> {
  const [{ git, path, gitDir }, { hooks }] = [repository, await repository.programs()]
  const reader = git.with({ programs: async () => NO_PROGRAMS })
  const [folders, defined] = await Promise.all([
    reader.find('config', '-z', '--type=path', '--get-all', 'core.hooksPath'),
    hooks.length > 0 ? reader.find('config', '-z', '--get-regexp', String.raw`^hook\.[^=]*$`) : [],
  ])
  // The last value is the plugin's own, which switches hooks off.
  const chosen = folders.at(-2)
  const folder = chosen === undefined ? join(gitDir, 'hooks') : resolve(path, chosen)
  const [file, settings] = [ifExecutable(join(folder, name)), defined.map(each => each.replace('\n', '='))]
  return file || settings.some(each => each.endsWith(`.event=${name}`)) ? { name, folder, file, settings } : undefined
}

type HookInput = Pick<RunPlace, 'env' | 'stdin'>

/** Git starts the hook as it does for a commit. It can do that since release 2.36, and with an input since 2.40. */
async function wordsFor(
  { repository: { git }, privateGitDir }: Bay,
  { name, folder, file, settings }: Hook,
  args: readonly string[],
  stdin: string | undefined,
): Promise<string[]> {
  const [, major = 0, minor = 0] = /(\d+)\.(\d+)/.exec(await git.about('version'))?.map(Number) ?? []
  if (major === 2 && minor < (stdin ? 40 : 36)) return file ? [file, ...args] : ['git', 'version']
  const options = [`core.hooksPath=${folder}`, 'core.longpaths=true', ...settings].flatMap(each => ['-c', each])
  const input = join(privateGitDir, 'hook-input')
  if (stdin) await writeFile(input, stdin)
  return [
    'git',
    ...options,
    'hook',
    'run',
    '--ignore-missing',
    ...(stdin ? [`--to-stdin=${input}`] : []),
    name,
    '--',
    ...args,
  ]
}

/** A hook is the person's program and reads the worker's files, so it stays in the sandbox under Full access too. */
async function runHook(
  runner: Runner,
  bay: Bay,
  hook: Hook,
  args: readonly string[],
  input: HookInput = {},
): Promise<CheckRun> {
  const sandboxed = { ...runner, sandbox: runner.sandbox === 'read-only' ? 'read-only' : 'workspace-write' }
  return runCommand(sandboxed, await wordsFor(bay, hook, args, input.stdin), { ...input, bay, cwd: bay.tree }, 'hook')
}

/** In DSH's sandbox on Windows, `sh` dies as it starts. A hook that does nothing tells that from a refusal. */
async function canRunHooks(runner: Runner, bay: Bay): Promise<boolean> {
  const folder = makePrivate(join(bay.privateGitDir, 'idle-hooks'))
  const file = join(folder, IDLE_HOOK)
  await writeFile(file, '#!/bin/sh\nexit 0\n', { mode: 0o700 })
  return (await runHook(runner, bay, { name: IDLE_HOOK, folder, file, settings: [] }, [])).passed
}

function showsNoStart({ ended, output }: CheckRun): boolean {
  if (ended.code !== 'exited') return ended.code === 'did-not-run'
  return LACKS_PROGRAM.includes(ended.params.exitCode) || NOT_STARTED.test(output)
}

/** A pass of the hook holds while these stay the same. */
export function inputsOfHook(hook: Hook): unknown {
  return [hook, hook.file && stampOf(hook.file)]
}

/** A hook that could not be started has not refused anything. `said` has the parameters of a doubt about it. */
export async function askHook(
  runner: Runner,
  bay: Bay,
  hook: Hook,
  args: readonly string[] = [],
  input: HookInput = {},
): Promise<{ run: CheckRun; hasRun: boolean; said: Pick<CheckRun, 'ended' | 'output'> }> {
  const run = await runHook(runner, bay, hook, args, input)
  const hasRun = run.passed || (!showsNoStart(run) && (await canRunHooks(runner, bay)))
  return { run, hasRun, said: { ended: run.ended, output: excerptOf(run.output, OUTPUT_CHARS) } }
}

export async function doubtsFromHook({
  repository,
  branch,
  base,
  known,
  runner,
  attempt,
}: Candidate): Promise<Doubt[]> {
  const hook = !known.some(({ code }) => code === 'hook-refused') && (await hookOf(repository, 'pre-commit'))
  if (!hook) return []
  let hasRun = true
  const { passed, ended, output } = await attempt({
    command: 'pre-commit',
    inputs: [inputsOfHook(hook), base],
    // With the branch back at its base, the changes are staged, as they are before a commit.
    arrange: bay => bay.pointBranch(branch, base),
    async run(bay) {
      const asked = await askHook(runner, bay, hook)
      hasRun = asked.hasRun
      return asked.run
    },
  })
  if (passed) return []
  return [
    { code: hasRun ? 'hook-refused' : 'hook-not-run', params: { ended, output: excerptOf(output, OUTPUT_CHARS) } },
  ]
}
