/** This file finds the files of an `apply_patch` call. It reads only the patch's headers. */

const HEADER = /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm

/** Gives the paths of each operation, in the order in which the operations run. A move has two paths. */
export function operationsOf(patch: string): string[][] {
  const operations: string[][] = []
  for (const [, kind, path = ''] of patch.matchAll(HEADER)) {
    if (kind === 'Move to') operations.at(-1)?.push(path.trim())
    else operations.push([path.trim()])
  }
  return operations
}

/** Counts the operations that may have been applied. A patch that stops halfway is no tool error, and is not undone. */
export function operationsApplied(output: string): number {
  const completed = /^Patch stopped after (\d+) of /.exec(output)?.[1]
  if (completed === undefined) return Infinity
  const nextMayHaveWritten = /^Outcome unknown:$|^ {2}destination .+ was written;/m.test(output)
  return Number(completed) + (nextMayHaveWritten ? 1 : 0)
}
