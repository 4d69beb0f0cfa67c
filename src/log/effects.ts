/** What the host's tools do to files, and how to tell from a result how a command ended. */
import * as v from 'valibot'
import { cwdAfter, invocationsOf, resolveIn } from '../shell/parse.ts'
import { writtenBy } from '../shell/writes.ts'
import type { Command } from './facts.ts'
import { operationsApplied, operationsOf } from './patch.ts'

const FileArgs = v.object({ file_path: v.string() })
const EditorArgs = v.object({ command: v.picklist(['create', 'str_replace', 'insert']), path: v.string() })
const PatchArgs = v.object({ input: v.string() })
const ShellArgs = v.object({ command: v.string(), workdir: v.optional(v.string()) })
const Described = v.object({ description: v.string() })

export const IN_BACKGROUND = 'running in the background'

/** The absolute paths that a call of a file tool is to write or, given its output, has written. */
export function filesWritten(tool: string, args: unknown, cwd: string | undefined, output = ''): string[] {
  const resolved = (path: string): string[] => [resolveIn(cwd, path) ?? path]
  if ((tool === 'write' || tool === 'edit') && v.is(FileArgs, args)) return resolved(args.file_path)
  if (tool === 'str_replace_editor' && v.is(EditorArgs, args)) return resolved(args.path)
  if (tool !== 'apply_patch' || !v.is(PatchArgs, args)) return []
  return [...new Set(operationsOf(args.input).slice(0, operationsApplied(output)).flat().flatMap(resolved))]
}

export function commandOf(tool: string, args: unknown, cwd: string | undefined): Command | undefined {
  if ((tool !== 'bash' && tool !== 'pwsh') || !v.is(ShellArgs, args)) return undefined
  return { line: args.command, cwd: args.workdir ? resolveIn(cwd, args.workdir) : cwd, ended: 'unknown' }
}

/** Where the next command starts, for the Minimal preset's shell, which lasts. Its tool alone takes no description. */
export function lastingCwd(args: unknown, { line, cwd }: Command, output: string): string | undefined {
  if (v.is(Described, args) || output.includes('The persistent bash shell was reset')) return undefined
  return /\bcd: [^\n]*: (?:No such file|Not a directory|Permission denied)/.test(output) ? cwd : cwdAfter(line, cwd)
}

/** A long result is shortened, and a note on where the whole of it lies follows the markers. */
function markersOf(output: string): string {
  const end = output.slice(-2000).replace(/\n\n\([^\n]*Full formatted result stored at: [^\n]*\)$/, '')
  return end.split('\n').slice(-3).join('\n')
}

/** The job that a command became: at once, or on DSH 0.2 when its time ran out. */
export function startedJob(output: string): string | undefined {
  const moved = /(?:^|\n)\[still running after \d+ms; moved to background job (\S+)\]$/
  return (/^started background job (\S+)$/.exec(output) ?? moved.exec(markersOf(output)))?.[1]
}

/**
 * A failing command is no tool error: the host appends a marker to its output. Output can imitate a
 * marker, but cannot hide the real one, so it can make a command look worse and never better.
 */
export function endingOf(output: string): string {
  if (startedJob(output)) return IN_BACKGROUND
  if (output.startsWith('Your command timed out after ')) return 'timed out'
  const markers = markersOf(output)
  if (/^\[timed out after \d+ms\]$/m.test(markers)) return 'timed out'
  if (/^\[stopped: /m.test(markers)) return 'stopped'
  if (/^\[(shell )?killed by signal: \w+\]$/m.test(markers)) return 'killed'
  if (/^\[shell exited\]$/m.test(markers)) return 'unknown'
  const codes = [...markers.matchAll(/^\[(?:exit code:|shell exited: code) (-?\d+)\]$/gm)]
  return `exit ${codes.at(-1)?.[1] ?? 0}`
}

/** How a job ended, from the status that closes its notice or its `job_output`. */
export function jobEndingOf(text: string): string | undefined {
  const [, status, code] = [...text.matchAll(/\[status: (\w+)(?:, exit code: (-?\d+))?[^\]\n]{0,200}\]/g)].at(-1) ?? []
  if (status === 'completed') return code === undefined ? 'unknown' : `exit ${code}`
  return status === 'killed' || status === 'failed' ? status : undefined
}

/** The files that a command plainly changed. Where it failed, its last program is taken to be what failed. */
export function filesChangedBy({ line, cwd, ended }: Command, output: string): string[] {
  const invocations = invocationsOf(line, cwd)
  if (ended === 'exit 0' || ended === IN_BACKGROUND) return invocations.flatMap(each => writtenBy(each))
  return output.includes('[sandbox: ') ? [] : invocations.slice(0, -1).flatMap(each => writtenBy(each))
}
