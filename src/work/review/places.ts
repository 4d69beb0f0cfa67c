/** Finds the line and the task that a finding or a comment is about, and follows a finding's line to a later commit. */
import { isAbsolute, posix, relative } from 'node:path'
import { Git } from '../../disk/git/git.ts'
import { type FilePatch, lineAfter, patchesBetween } from '../../disk/git/patches.ts'
import type { Host } from '../../host/port.ts'
import { type Plan, tipOf } from '../../ledger/plan.ts'
import type { ReviewFinding, Submitted } from '../../ledger/reviewer.ts'
import type { DiffRow, LineComment } from '../../protocol/views.ts'
import { oneLine } from '../../util/text.ts'

type Place = Pick<LineComment, 'isRemoved'> & { readonly line: number; readonly from?: number | undefined }

type Commits = Pick<Plan, 'base' | 'landed'>

/** Gives the changed line of a file's diff that is nearest to a line. Of two that are as near, it is the earlier. */
export function nearestChange(rows: readonly DiffRow[], { line, isRemoved }: Place): Place | undefined {
  const side = isRemoved ? 1 : 2
  let [passed, best] = [0, undefined as (Place & { distance: number }) | undefined]
  for (const row of rows) {
    const [sign, before, after] = row
    passed = row[side] || passed
    // A line of the other side stands between two lines of this one.
    const distance = Math.abs((row[side] || passed + 0.5) - line)
    if ((sign === '+' || sign === '-') && distance < (best?.distance ?? Infinity))
      best = { line: after || before, isRemoved: sign === '-', distance }
  }
  return best
}

/**
 * Finds the task that wrote or removed a line of the diff, or most lines of a range. For unchanged lines it is the task of
 * the nearest change, and for the file as a whole the last to change it.
 */
export async function authorOf(
  reader: Git,
  { base, landed }: Commits,
  {
    path,
    from,
    line,
    isRemoved = false,
  }: Pick<LineComment, 'path' | 'from'> & { readonly line?: number | undefined; readonly isRemoved?: boolean },
): Promise<string | undefined> {
  const [git, tip] = [reader.with({ env: { GIT_LITERAL_PATHSPECS: '1' } }), tipOf({ base, landed })]
  const commits = [base, ...landed.map(({ commit }) => commit)]
  async function blame(place: Place | undefined): Promise<Commits['landed'][number] | undefined> {
    if (!place) return undefined
    const options = [
      '--porcelain',
      '--no-textconv',
      '--ignore-revs-file=',
      `-L${place.from ?? place.line},${place.line}`,
    ]
    const found = await git.ask(
      'blame',
      ...options,
      ...(place.isRemoved ? ['--reverse'] : []),
      `${base}..${tip}`,
      '--',
      path,
    )
    // A reverse blame names the last commit that still had the line.
    const authors = (found?.match(/^[\da-f]{40,}(?= )/gm) ?? []).flatMap(
      blamed => landed[place.isRemoved ? commits.lastIndexOf(blamed) : commits.indexOf(blamed) - 1] ?? [],
    )
    return [...Map.groupBy(authors, each => each).values()].sort((a, b) => b.length - a.length)[0]?.[0]
  }
  const asked = line ? { from, line, isRemoved } : undefined
  const own = await blame(asked)
  if (own) return own.task
  const patch = asked && (await patchesBetween(reader, base, tip, [path])).find(each => each.path === path)
  const near = await blame(asked && nearestChange(patch?.rows ?? [], asked))
  const last = near ? undefined : await git.run('rev-list', '-1', `${base}..${tip}`, '--', path)
  return (near ?? landed.find(({ commit }) => commit === last))?.task
}

/** The board and the reviewer's tool only read, so they need none of the plan's permissions. */
export function readerOf(host: Host, { repository }: Pick<Plan, 'repository'>): Git {
  return new Git(host, { cwd: repository })
}

/** Where the reviewer works, from which it may have spelt a path. */
interface Folders {
  readonly top: string
  readonly folder: string
}

function patchNamed(patches: readonly FilePatch[], named: string, { top, folder }: Folders): FilePatch | undefined {
  const path = posix.normalize((isAbsolute(named) ? relative(top, named) : named).replaceAll('\\', '/'))
  const spellings = [named, path, posix.join(folder, path), path.replace(/^[ab]\//, '')]
  return spellings.map(spelling => patches.find(each => each.path === spelling)).find(Boolean)
}

/** A finding on a file or a line that is not in the diff becomes a remark on the whole, which keeps the place in its text. */
export async function placed(
  git: Git,
  commits: Commits,
  folders: Folders,
  findings: readonly Submitted[],
): Promise<Submitted[]> {
  const patches = findings.some(({ path }) => path) ? await patchesBetween(git, commits.base, tipOf(commits)) : []
  const place = async ({ path: named, line, ...finding }: Submitted): Promise<Submitted> => {
    if (!named) return finding
    const { path, rows, status } = patchNamed(patches, named, folders) ?? {}
    const at = rows && status !== 'D' ? line : undefined
    if (!path || (at && !rows?.some(([, , after]) => after === at)))
      return { ...finding, text: `${oneLine(named, 200)}${line ? `:${line}` : ''}: ${finding.text}` }
    return { ...finding, path, line: at, task: finding.task ?? (await authorOf(git, commits, { path, line: at })) }
  }
  return Promise.all(findings.map(place))
}

/** A finding whose line has changed keeps only its file. `isTouched` is set where that file has changed at all. */
export async function followed(git: Git, findings: readonly ReviewFinding[], commit: string): Promise<ReviewFinding[]> {
  const earlier = [...new Set(findings.map(each => each.commit))].filter(each => each !== commit)
  const since = new Map(
    await Promise.all(earlier.map(async from => [from, await patchesBetween(git, from, commit)] as const)),
  )
  return findings.map(finding => {
    const patches = since.get(finding.commit) ?? []
    const patch = patches.find(({ path, from = path }) => from === finding.path)
    const isTouched = finding.path || finding.task ? patch !== undefined : patches.length > 0
    const moved = patch && { path: patch.path, line: finding.line && patch.rows && lineAfter(patch.rows, finding.line) }
    return { ...finding, ...moved, commit, ...(isTouched && { isTouched }) }
  })
}
