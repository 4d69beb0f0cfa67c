/** The files of an `apply_patch` call. Only the patch's headers are read. */

const HEADER = /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to):(.+)$/gm

/** The paths of each operation, in the order in which they run. A move has two. */
export function operationsOf(patch: string): string[][] {
  const operations: string[][] = []
  for (const [, kind, path = ''] of patch.matchAll(HEADER)) {
    if (kind === 'Move to') operations.at(-1)?.push(path.trim())
    else operations.push([path.trim()])
  }
  return operations
}

/** A patch that stops halfway is no tool error, and is not undone. */
export function operationsApplied(output: string): number {
  const completed = /^Patch stopped after (\d+) of /.exec(output)?.[1]
  if (completed === undefined) return Infinity
  const nextMayHaveWritten = /^Outcome unknown:$|^ {2}destination .+ was written;/m.test(output)
  return Number(completed) + (nextMayHaveWritten ? 1 : 0)
}
