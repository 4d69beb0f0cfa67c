/** The real `git`, always in the host's sandbox: a worker may have written the hooks and the configuration that it reads. */
import { devNull } from 'node:os'
import type { Host } from '../host/port.ts'
import { currentMask } from '../util/mask.ts'
import { tail } from '../util/text.ts'
import { refusalFor } from '../wording/say.ts'

const TIMEOUT_MS = 600_000

const CONFIG = [
  `core.hooksPath=${devNull}`,
  'core.fsmonitor=false',
  'commit.gpgSign=false',
  'merge.autoStash=false',
  'gc.auto=0',
  'maintenance.auto=false',
].flatMap(setting => ['-c', setting])

const ENV = { GIT_TERMINAL_PROMPT: '0', GIT_ALLOW_PROTOCOL: 'https:ssh', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' }

/** For a machine on which git has no name and address. */
const STAND_IN = ['-c', 'user.name=DSH coordination suite', '-c', 'user.email=noreply@localhost']

export interface GitPlace {
  readonly cwd: string
  /** The one folder that git may write to. Without it, git can only read. */
  readonly writable?: string
  /** Given for a worktree, whose own `.git` file its worker can rewrite. */
  readonly gitDir?: string
  readonly signal?: AbortSignal | undefined
}

export class Git {
  constructor(
    private readonly host: Host,
    private readonly place: GitPlace,
  ) {}

  /** What it printed, or `undefined` if it failed. */
  async ask(...args: string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.#run(args)
    return exitCode === 0 ? stdout.replace(/\n$/, '') : undefined
  }

  async run(...args: string[]): Promise<string> {
    const { exitCode, timedOut, stdout, stderr } = await this.#run(args)
    if (exitCode === 0) return stdout.replace(/\n$/, '')
    const mask = await currentMask(this.host)
    const command = args.find(arg => /^[a-z-]+$/.test(arg) && !arg.startsWith('-')) ?? ''
    const output = tail(mask(`${stdout}${stderr}`.trim()), 600)
    throw refusalFor({ code: 'git-failed', params: { command, timedOut, output } })
  }

  /** For a command that is given `-z`. */
  async list(...args: string[]): Promise<string[]> {
    return (await this.run(...args)).split('\0').filter(Boolean)
  }

  /** For a command that makes a commit. */
  async author(...args: string[]): Promise<string> {
    const known = await this.ask('-c', 'user.useConfigOnly=true', 'var', 'GIT_COMMITTER_IDENT')
    return this.run(...(known ? [] : STAND_IN), ...args)
  }

  async contains(commit: string, ancestor: string): Promise<boolean> {
    return (await this.ask('merge-base', '--is-ancestor', ancestor, commit)) !== undefined
  }

  #run(args: readonly string[]): ReturnType<Host['runSandboxed']> {
    const { cwd, writable, gitDir, signal } = this.place
    return this.host.runSandboxed({
      command: ['git', ...CONFIG, ...(gitDir ? [`--git-dir=${gitDir}`, `--work-tree=${cwd}`] : []), ...args],
      cwd,
      sandbox: { mode: writable ? 'workspace-write' : 'read-only', root: writable ?? cwd },
      env: ENV,
      timeoutMs: TIMEOUT_MS,
      signal,
    })
  }
}
