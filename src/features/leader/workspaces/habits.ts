/** Finds what a repository expects of those who work in it. */
import { relative, sep } from 'node:path'
import { parentsOf } from '../../../disk/files.ts'
import type { Git } from '../../../disk/git/git.ts'
import type { Mask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { excerptOf } from '../reading/excerpts.ts'
import { readFiles } from '../reading/files.ts'

const NAMES = ['AGENTS.md', 'CLAUDE.md', '.github/copilot-instructions.md']
const INSTRUCTIONS_CHARS = 4000
const COMMITS = 10

interface Habits {
  readonly instructions: readonly object[] | undefined
  readonly recent_commits: readonly string[] | undefined
}

/** The instructions are those of `cwd` and of each folder above it, up to the `top` of the repository. */
export async function habitsOf(git: Git, top: string, cwd: string, mask: Mask): Promise<Habits> {
  const inner = relative(top, cwd).replaceAll(sep, '/')
  const folders = ['', ...(inner ? parentsOf(`${inner}/`) : []).map(folder => `${folder}/`)]
  const paths = folders.flatMap(folder => NAMES.map(name => folder + name))
  const [files, log] = await Promise.all([
    readFiles({ git: git.with({ cwd: top }), folder: top, commit: undefined }, paths),
    git.ask('log', '--no-show-signature', '--no-merges', `-${COMMITS}`, '--format=%s'),
  ])
  // One of these files is often a copy of another.
  const distinct = Map.groupBy(
    [...files].flatMap(([path, file]) => ('lines' in file ? { path, file } : [])),
    ({ file }) => file.lines.join('\n'),
  )
  const instructions = [...distinct.values()]
    .flatMap(same => same.slice(0, 1))
    .map(({ path, file }) => excerptOf({ path, from: 1, to: Infinity }, file, INSTRUCTIONS_CHARS / distinct.size, mask))
  return {
    instructions: instructions.length > 0 ? instructions : undefined,
    recent_commits: log ? log.split('\n').map(subject => oneLine(mask(subject), 100)) : undefined,
  }
}
