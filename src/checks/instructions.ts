/** DSH gives a session the instructions that it finds in its folder, and the work under review must not write those. */
import { changesBetween } from '../disk/git/changes.ts'
import type { Git } from '../disk/git/git.ts'
import { putBack } from './yardstick.ts'

const INSTRUCTIONS = /(?:^|\/)(?:(?:AGENTS|CLAUDE)(?:\.local)?\.md$|\.(?:dsh|agents)\/skills\/)/i

/** Makes the files that instruct agents, in a checkout of `commit`, as they are in `base`. */
export async function putInstructionsBack(git: Git, base: string, commit: string): Promise<void> {
  const changed = (await changesBetween(git, base, commit)).filter(({ path }) => INSTRUCTIONS.test(path))
  await putBack(
    git,
    changed.map(({ path }) => ({ path, base })),
  )
}
