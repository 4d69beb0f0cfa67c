/** This file predicts from a tool call's arguments what the call will change, so that the gate can stop it first. */
import { areaAt, writtenAreas } from '../disk/area.ts'
import { expandGlob } from '../disk/expand.ts'
import { riskyGitCommandOf } from '../disk/shell/git.ts'
import { type Disk, writtenBy } from '../disk/shell/writes.ts'
import { checkoutOf, statOf } from '../disk/spelling.ts'
import type { Area } from '../ledger/fields.ts'
import { commandOf, filesWritten, invocationsIn } from '../sessions/log/effects.ts'

export interface RiskyGitCall {
  readonly name: string
  /** The git command works on this checkout. */
  readonly checkout: string
  readonly areas: readonly Area[]
}

export interface Intent {
  readonly writes: readonly Area[]
  readonly riskyGit: readonly RiskyGitCall[]
}

const DISK: Disk = { isFolder: path => statOf(path)?.isDirectory() === true, expandGlob }

export function intentOf(tool: string, args: unknown, cwd: string, shellCwd = cwd): Intent {
  const command = commandOf(tool, args, shellCwd)
  if (!command)
    return { writes: filesWritten(tool, args, cwd).flatMap(path => writtenAreas(path, false)), riskyGit: [] }

  const invocations = invocationsIn(command)
  const written = invocations.flatMap(each => writtenBy(each, DISK))
  const riskyGit = invocations.flatMap((invocation): RiskyGitCall[] => {
    const git = riskyGitCommandOf(invocation)
    const checkout = git && checkoutOf(areaAt(git.cwd ?? cwd).path)
    return checkout
      ? [{ name: git.name, checkout, areas: (git.paths?.flatMap(expandGlob) ?? [checkout]).map(areaAt) }]
      : []
  })
  return { writes: [...new Set(written)].flatMap(path => writtenAreas(path, true)), riskyGit }
}
