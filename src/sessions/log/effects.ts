/** This file knows what DSH's tools do to files. */
import * as v from 'valibot'
import { type Invocation, invocationsOf, resolveIn, shellAfter } from '../../disk/shell/parse.ts'
import { writtenBy } from '../../disk/shell/writes.ts'
import { endOf, LASTING_SHELL_MARKER, succeeded } from './endings.ts'
import type { Command } from './facts.ts'
import { operationsApplied, operationsOf } from './patch.ts'

const FileArgs = v.object({ file_path: v.string() })
const EditorArgs = v.object({ command: v.picklist(['create', 'str_replace', 'insert']), path: v.string() })
const PatchArgs = v.object({ input: v.string() })
const ShellArgs = v.object({ command: v.string(), workdir: v.optional(v.string()) })

/** Gives the absolute paths that a call of a file tool will write or, given its output, has written. */
export function filesWritten(tool: string, args: unknown, cwd: string | undefined, output = ''): string[] {
  const resolved = (path: string): string[] => [resolveIn(cwd, path) ?? path]
  if ((tool === 'write' || tool === 'edit') && v.is(FileArgs, args)) return resolved(args.file_path)
  if (tool === 'str_replace_editor' && v.is(EditorArgs, args)) return resolved(args.path)
  if (tool !== 'apply_patch' || !v.is(PatchArgs, args)) return []
  return [...new Set(operationsOf(args.input).slice(0, operationsApplied(output)).flat().flatMap(resolved))]
}

export function commandOf(tool: string, args: unknown, cwd: string | undefined): Command | undefined {
  if ((tool !== 'bash' && tool !== 'pwsh') || !v.is(ShellArgs, args)) return undefined
  const command: Command = {
    line: args.command,
    cwd: args.workdir ? resolveIn(cwd, args.workdir) : cwd,
    ended: { code: 'unknown' },
  }
  // PowerShell and bash read a line of plain words alike. Anything else would be misread as bash.
  return tool === 'pwsh' && !/^[\p{L}\p{M}\p{N}_ ./:=-]*$/u.test(args.command) ? { ...command, unread: true } : command
}

/** Lists the programs that a command runs. A command that cannot be read gives none, though it may run some. */
export function invocationsIn({ line, cwd, unread }: Command): readonly Invocation[] {
  return unread ? [] : invocationsOf(line, cwd)
}

/** The Minimal preset keeps one shell from call to call. This gives the folder in which its next command starts. */
export function lastingCwd({ line, cwd, unread }: Command, output: string): string | undefined {
  if (unread || !LASTING_SHELL_MARKER.test(endOf(output))) return undefined
  const hasFailed = /\bcd: [^\n]*: (?:No such file|Not a directory|Permission denied)/.test(output)
  return hasFailed ? cwd : shellAfter(line, cwd).cwd
}

/**
 * Gives the files that a command line shows to have changed. If it failed, its last program is taken to be what failed.
 */
export function filesChangedBy(command: Command, output: string): string[] {
  const invocations = invocationsIn(command)
  if (succeeded(command.ended) || command.ended.code === 'in-background')
    return invocations.flatMap(each => writtenBy(each))
  if (output.includes('[sandbox: ')) return []
  return invocations.slice(0, command.ended.code === 'unknown' ? undefined : -1).flatMap(each => writtenBy(each))
}
