import { existsSync } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import * as v from 'valibot'
import { Git } from '../../../disk/git/git.ts'
import { topOf } from '../../../disk/git/repository.ts'
import { spellingOf } from '../../../disk/spelling.ts'
import { isPlan, tipOf } from '../../../ledger/plan.ts'
import { isOpen } from '../../../ledger/task.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import { messageOf } from '../../../util/errors.ts'
import { currentMask } from '../../../util/mask.ts'
import { isWithin } from '../../../util/paths.ts'
import { oneLine } from '../../../util/text.ts'
import { placeOf } from '../../../work/model/places.ts'
import { requireExisting, requireSubject } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'
import { excerptsOf, rangeIn } from '../reading/excerpts.ts'
import type { Source } from '../reading/files.ts'
import { search } from '../reading/search.ts'

type Parts = Pick<LeaderParts, 'host' | 'ledger'>

const MOST_PATHS = 20

const Input = v.strictObject({
  workspace_id: identifier(),
  paths: v.optional(
    v.pipe(
      v.array(text(1000)),
      v.maxLength(MOST_PATHS, issue => `has ${issue.received} entries; the limit is ${MOST_PATHS}`),
      v.description('Files, as a.py or a.py:10-40. With pattern: where to search'),
    ),
    [],
  ),
  pattern: v.optional(v.pipe(text(500, 'Perl regex to search for'), v.regex(/^[^\0\n]*$/, 'has a line break'))),
  task_id: v.optional(identifier("Read this plan's or task's work")),
})
type Input = v.InferOutput<typeof Input>

/** The path is judged by its text alone, since following a link would tell what lies behind it. */
function pathIn(folder: string, asked: string): string {
  const path = resolve(folder, isAbsolute(asked) ? asked : asked.trim().replaceAll('\\', '/'))
  if (!isWithin(folder, path) || asked.includes('\0'))
    throw new Refusal(`The path "${oneLine(asked, 200)}" is outside the workspace.`)
  return relative(folder, path).replaceAll(sep, '/') || '.'
}

function sourceOf(parts: Parts, { workspace_id, task_id }: Input, caller: Caller): Source & { readonly note?: string } {
  const { host, ledger } = parts
  const { path: folder } = spellingOf(requireExisting(parts, workspace_id).path)
  if (!existsSync(folder)) throw new Refusal("That worktree is gone. Give its repository's workspace, and task_id.")
  const onDisk = { git: new Git(host, { cwd: folder }), folder, commit: undefined }
  const subject = task_id === undefined ? undefined : requireSubject(parts, caller, task_id)
  if (!subject) return onDisk
  const place = isPlan(subject) ? undefined : placeOf(ledger.data, subject)
  const plan = isPlan(subject) ? subject : place?.plan
  if (!plan) return { ...onDisk, note: `${subject.id} has no checkout of its own, so these are the workspace's files.` }
  if (!isWithin(plan.repository, folder))
    throw new Refusal(`${subject.id} belongs to the repository ${plan.repository}. Give that workspace.`)
  const commit = place?.work.checkout?.saved ?? tipOf(plan)
  if (isPlan(subject))
    return {
      ...onDisk,
      commit,
      ...(plan.state.kind === 'open' && { note: 'This has only the tasks that have landed.' }),
    }
  return { ...onDisk, commit, ...(isOpen(subject) && { note: 'This lacks what its worker has not finished yet.' }) }
}

export function readWorkspaceTool(parts: Parts): Tool {
  async function read(source: Source, { paths, pattern }: Input, signal: AbortSignal): Promise<object> {
    const mask = await currentMask(parts.host)
    const ranges = paths.map(rangeIn).map(range => ({ ...range, path: pathIn(source.folder, range.path) }))
    const within = ranges.map(({ path }) => path)
    if (pattern !== undefined) return search(source, pattern, within, mask, signal)
    const files = await excerptsOf(source, ranges, mask)
    const errors = files.flatMap(file => ('error' in file ? `${oneLine(file.path, 200)}: ${file.error}` : []))
    if (errors.length === files.length) throw new Refusal(errors.join(' '))
    return { files }
  }

  return defineTool({
    name: 'read_workspace',
    description: "Read or search a workspace's tracked files.",
    input: Input,

    async run(input, caller, signal) {
      if (input.paths.length === 0 && input.pattern === undefined) throw new Refusal('Give paths, or a pattern.')
      const source = sourceOf(parts, input, caller)
      try {
        return { ...(await read(source, input, signal)), of_the_work: source.note }
      } catch (error) {
        if (error instanceof Refusal && !messageOf(error).includes('git repository')) throw error
        if (await topOf(source.git)) throw error
        throw new Refusal(
          'That workspace is no git repository, and a Leader reads only tracked files. Dispatch a task.',
        )
      }
    },
  })
}
