/**
 * The real `git`, with no hooks. A worker may have written the configuration that it reads, so it runs in the host's
 * sandbox, unless it works for Full access and that configuration names no program.
 */
import { devNull } from 'node:os'
import { LRUCache } from 'lru-cache'
import { type CommandResult, type Host, NO_SANDBOX } from '../../host/port.ts'
import { currentMask } from '../../util/mask.ts'
import { tail } from '../../util/text.ts'
import { refusalFor } from '../../wording/say.ts'
import { LIST_KEYS, NO_PROGRAMS, type Programs, programsIn } from './programs.ts'

const TIMEOUT_MS = 600_000

const CONFIG = [
  `core.hooksPath=${devNull}`,
  'core.fsmonitor=false',
  'core.longpaths=true',
  'commit.gpgSign=false',
  'rerere.enabled=false',
  'submodule.recurse=false',
  'gc.auto=0',
  'maintenance.auto=false',
].flatMap(setting => ['-c', setting])

/** This variable holds `false`, for `--config-env`. */
const OFF = 'COORDINATION_OFF'

const ENV = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ALLOW_PROTOCOL: 'https:ssh',
  GIT_OPTIONAL_LOCKS: '0',
  LC_ALL: 'C',
  [OFF]: 'false',
}

/** These commands only read, and run no filter that could hang. */
const HARMLESS =
  /^(?:check-ignore|config|diff-index|diff-tree|for-each-ref|ls-files|ls-tree|merge-base|rev-list|rev-parse|var)$/

const answers = new LRUCache<string, string>({ max: 200, maxSize: 4_000_000, sizeCalculation: text => text.length + 1 })

export interface GitOptions {
  readonly cwd: string
  /** The one folder that git may write to. Without it, git can only read. */
  readonly writable?: string
  /** Where this is given, `cwd` is its work tree, and git looks for no `.git` that a worker could have rewritten. */
  readonly gitDir?: string
  readonly env?: Readonly<Record<string, string>>
  /** Git then asks for no sandbox, which on Windows would change the permissions of `writable` for good. */
  readonly hasFullAccess?: boolean
  /** Says what the configuration names. Without it, git is asked before each command for which that matters. */
  readonly programs?: (() => Promise<Programs>) | undefined
  readonly stdin?: string | Uint8Array | undefined
  readonly timeoutMs?: number
  readonly signal?: AbortSignal | undefined
}

/** `-c` would cut a name at an equals sign, and the other option is missing before git 2.31. */
function withoutHook(name: string): string[] {
  return name.includes('=') ? [`--config-env=hook.${name}.enabled=${OFF}`] : ['-c', `hook.${name}.enabled=false`]
}

function commandIn(args: readonly string[]): string {
  return args.find(arg => /^[a-z][a-z-]*$/.test(arg)) ?? ''
}

export class Git {
  constructor(
    private readonly host: Host,
    private readonly options: GitOptions,
  ) {}

  with(more: Partial<GitOptions>): Git {
    return new Git(this.host, { ...this.options, ...more, env: { ...this.options.env, ...more.env } })
  }

  /** Gives a command that has `-z --stdin` its entries. No limit on a command line applies, and no shell reads them. */
  fed(entries: readonly string[]): Git {
    return this.with({ stdin: entries.map(entry => `${entry}\0`).join('') })
  }

  /** Returns what git printed, or `undefined` if git said no. A git that was killed has said nothing, which throws. */
  async ask(...args: string[]): Promise<string | undefined> {
    const result = await this.#run(args)
    if (result.killed || result.timedOut) throw await this.#failure(args, result)
    return result.exitCode === 0 ? result.stdout.replace(/\n$/, '') : undefined
  }

  async run(...args: string[]): Promise<string> {
    const result = await this.#run(args)
    if (result.exitCode !== 0) throw await this.#failure(args, result)
    return result.stdout.replace(/\n$/, '')
  }

  /** Gives the result whatever it is, for a caller that words a failure itself. Its outputs are not masked. */
  attempt(...args: string[]): Promise<CommandResult> {
    return this.#run(args)
  }

  /** Runs a command that reads only the objects that it names. Where those are full ids, it need not run twice. */
  async about(...args: string[]): Promise<string> {
    const key = args.join('\0')
    const answer = answers.get(key) ?? (await this.run(...args))
    if (args.slice(1).every(arg => /^(?:-|[\da-f]{40})/.test(arg))) answers.set(key, answer)
    return answer
  }

  /** Returns what git printed as it is, or `undefined` if git failed or printed more than `maxBytes`. */
  async bytes(maxBytes: number, ...args: string[]): Promise<Buffer | undefined> {
    const { exitCode, bytes } = await this.#run(args, maxBytes)
    return exitCode === 0 ? bytes : undefined
  }

  /** Reading a configuration runs none of its programs. */
  async readPrograms(): Promise<Programs> {
    return programsIn(await this.with({ programs: async () => NO_PROGRAMS, stdin: undefined }).run(...LIST_KEYS))
  }

  /** Runs a command that is given `-z`. */
  async list(...args: string[]): Promise<string[]> {
    return (await this.run(...args)).split('\0').filter(Boolean)
  }

  /** Runs a search that is given `-z`, and that exits with 1 where it finds nothing. */
  async find(...args: string[]): Promise<string[]> {
    const result = await this.#run(args)
    if (result.exitCode !== 0 && result.exitCode !== 1) throw await this.#failure(args, result)
    return result.stdout.split('\0').filter(Boolean)
  }

  /** Runs such a search, and ends it once it has printed `maxBytes`. */
  async findFirst(maxBytes: number, ...args: string[]): Promise<{ found: string[]; isAll: boolean }> {
    const result = await this.#run(args, maxBytes)
    const { exitCode, bytes, firstBytes } = result
    const printed = firstBytes ?? (exitCode === 0 || exitCode === 1 ? bytes : undefined)
    if (!printed) throw await this.#failure(args, result)
    return { found: printed.toString().split('\0').slice(0, -1), isAll: !firstBytes }
  }

  async contains(commit: string, ancestor: string): Promise<boolean> {
    return (await this.ask('merge-base', '--is-ancestor', ancestor, commit)) !== undefined
  }

  async #failure(args: readonly string[], { timedOut, stdout, stderr }: CommandResult): Promise<Error> {
    const mask = await currentMask(this.host)
    const command = commandIn(args)
    const output = tail(mask((/^(?:fatal|error): /m.test(stderr) ? stderr : `${stderr}\n${stdout}`).trim()), 600)
    return refusalFor({ code: 'git-failed', params: { command, timedOut, output } })
  }

  /** A git that can only read, and only in the sandbox, sets off no hook and can do no harm with another program. */
  async #programs(): Promise<Programs> {
    const { writable, hasFullAccess, programs } = this.options
    if (!writable && !hasFullAccess) return NO_PROGRAMS
    const known = await programs?.()
    return known && !(known.isSpread && hasFullAccess) ? known : this.readPrograms()
  }

  async #run(args: readonly string[], maxBytes?: number): Promise<CommandResult> {
    const { cwd, writable, gitDir, hasFullAccess, env, stdin, signal } = this.options
    const { hooks, areOwn } = await this.#programs()
    const noHooks = hooks.flatMap(withoutHook)
    const confined = writable ? 'workspace-write' : 'read-only'
    const result = await this.host.runSandboxed({
      command: [
        'git',
        ...CONFIG,
        ...noHooks,
        ...(gitDir ? [`--git-dir=${gitDir}`, `--work-tree=${cwd}`] : []),
        ...args,
      ],
      cwd,
      sandbox: { mode: hasFullAccess && !areOwn ? NO_SANDBOX : confined, root: writable ?? cwd },
      env: { ...ENV, ...env },
      stdin,
      maxBytes,
      isHarmless: HARMLESS.test(commandIn(args)),
      timeoutMs: this.options.timeoutMs ?? TIMEOUT_MS,
      signal,
    })
    signal?.throwIfAborted()
    return result
  }
}
