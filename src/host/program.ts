/** Starts a program by its arguments. No shell reads them, and none has to start inside the sandbox. */
import { existsSync } from 'node:fs'
import { Readable } from 'node:stream'
import { LRUCache } from 'lru-cache'
import * as v from 'valibot'
import { messageOf } from '../util/errors.ts'
import { type Launch, type Outcome, OUTPUT_BYTES, sandboxFailure, WATCHDOG } from './launch.ts'
import { type Members, SPAWNING } from './members.ts'
import { NO_SANDBOX } from './port.ts'

const ERROR_BYTES = 64_000
const GRACE_MS = 3000

/** A shell exits with this where it finds no such program. */
const NOT_FOUND = 127

/** DSH's shell gives these to every command. */
const PLAIN_OUTPUT = { NO_COLOR: '1', TERM: 'dumb', PAGER: 'cat', GIT_PAGER: 'cat' }

const Lines = v.array(v.string())
const FailureRule = v.object({
  fatalSignatures: Lines,
  allowedExitCodes: v.optional(v.array(v.number())),
  informationalLines: v.optional(Lines),
})
const Confined = v.object({ argv: v.pipe(Lines, v.nonEmpty()), runnerFailureRules: v.array(FailureRule) })
type Confined = v.InferInput<typeof Confined>

const Reader = v.object({ readFrom: v.function() })
const Handle = v.object({
  done: v.instance(Promise),
  stdout: v.optional(v.instance(Readable)),
  collected: v.object({ stdout: v.optional(Reader), stderr: Reader }),
})
const Exit = v.object({ exitCode: v.nullable(v.number()) })
const Text = v.object({ text: v.string() })

/** One git follows another within moments, and each search of `PATH` costs a wait for every folder in it. */
const located = new LRUCache<string, string>({ max: 20, ttl: 1000 })

export function canSpawn(members: Members): boolean {
  return SPAWNING.every(member => members.find(member))
}

/** Gives the line in which the sandbox's launcher says that it failed, by the rules that DSH has for that launcher. */
export function launcherFailureIn(
  rules: Confined['runnerFailureRules'],
  { exitCode, stderr }: Pick<Outcome, 'exitCode' | 'stderr'>,
): string | undefined {
  if (!exitCode) return undefined
  const due = rules.filter(({ allowedExitCodes }) => allowedExitCodes?.includes(exitCode) ?? true)
  return stderr
    .split(/\r?\n/)
    .find(line =>
      due.some(
        ({ fatalSignatures, informationalLines = [] }) =>
          !informationalLines.includes(line) &&
          fatalSignatures.some(signature => line.toLowerCase().includes(signature.toLowerCase())),
      ),
    )
}

/** DSH would take Full access for read-only here, so a command that has it is not confined at all. */
async function confine(members: Members, argv: string[], { policy, signal }: Launch): Promise<Confined> {
  if (policy.mode === NO_SANDBOX) return { argv, runnerFailureRules: [] }
  const confined = await members.require('sandbox.confine').confine(argv, policy, signal)
  return members.checked('sandbox.confine', Confined, confined)
}

/** Windows and bubblewrap end a program with DSH. Elsewhere the watchdog does, from outside the sandbox. */
function dyingWithDsh(argv: readonly string[]): readonly string[] {
  const isWatched = process.platform !== 'win32' && !argv.includes('--die-with-parent') && existsSync('/bin/sh')
  return isWatched ? ['/bin/sh', '-c', `${WATCHDOG}exec "$@"`, 'sh', ...argv] : argv
}

/** Leaving the loop closes the stream, which ends a program that prints more than `maxBytes`. */
async function bytesOf(stream: Readable, maxBytes: number): Promise<Pick<Outcome, 'bytes' | 'firstBytes'>> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length
    chunks.push(chunk)
    if (size > maxBytes) return { firstBytes: Buffer.concat(chunks, maxBytes) }
  }
  return { bytes: Buffer.concat(chunks) }
}

async function spawn(members: Members, argv: readonly string[], launch: Launch): Promise<Outcome> {
  const { cwd, env, stdin, maxBytes, signal } = launch
  signal.throwIfAborted()
  const stdio = {
    stdin: stdin === undefined ? 'ignore' : { data: stdin },
    stdout: maxBytes === undefined ? { maxBytes: OUTPUT_BYTES } : 'pipe',
    stderr: { maxBytes: ERROR_BYTES },
  }
  const spec = { argv, cwd, env: { ...PLAIN_OUTPUT, ...env }, signal, graceMs: GRACE_MS, stdio }
  const handle = members.checked('subprocess.spawn', Handle, members.require('subprocess.spawn').spawn(spec))
  const [exit, bytes] = await Promise.all([handle.done, handle.stdout && bytesOf(handle.stdout, maxBytes ?? 0)])
  const textOf = (reader: v.InferInput<typeof Reader> | undefined): string =>
    members.checked('subprocess.spawn', Text, reader?.readFrom(0)).text
  return {
    exitCode: members.checked('subprocess.spawn', Exit, exit).exitCode,
    stdout: maxBytes === undefined ? textOf(handle.collected.stdout) : '',
    stderr: textOf(handle.collected.stderr),
    ...bytes,
  }
}

/** Windows would look for a bare name in the working directory first, which a worker may have written. */
async function locate(members: Members, name: string, { env }: Launch): Promise<string | undefined> {
  const key = `${name}\0${env?.PATH ?? env?.Path}`
  const known = located.get(key)
  if (known) return known
  const finder = members.require('subprocess.resolveExecutable')
  const found = await finder.resolveExecutable(name, env).catch(() => undefined)
  const path = members.checked('subprocess.resolveExecutable', v.optional(v.string()), found)
  if (path) located.set(key, path)
  return path
}

export async function spawnProgram(members: Members, command: readonly string[], launch: Launch): Promise<Outcome> {
  const [name = '', ...args] = command
  const program = await locate(members, name, launch)
  if (!program) return { exitCode: NOT_FOUND, stdout: '', stderr: `${name}: command not found` }
  const { argv, runnerFailureRules } = await confine(members, [program, ...args], launch)
  const outcome = await spawn(members, launch.isHarmless ? argv : dyingWithDsh(argv), launch).catch(
    (error: unknown) => {
      const isLauncher = v.is(v.object({ path: v.literal(argv[0] ?? '') }), error) && argv[0] !== program
      throw isLauncher && existsSync(launch.cwd) ? sandboxFailure(messageOf(error)) : error
    },
  )
  const failure = launcherFailureIn(runnerFailureRules, outcome)
  if (failure) throw sandboxFailure(failure)
  return outcome
}
