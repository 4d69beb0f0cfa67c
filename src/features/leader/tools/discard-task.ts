import * as v from 'valibot'
import type { Undone, UndoFile } from '../../../changes/undo/undo.ts'
import { hasStarted, isOpen, type Task } from '../../../ledger/task.ts'
import { type Few, fewOf } from '../../../protocol/reasons/table.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import { currentMask } from '../../../util/mask.ts'
import { shortPath } from '../../../util/paths.ts'
import { oneLine } from '../../../util/text.ts'
import { discardCard, undoCard } from '../../../wording/plan-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import { approvalFor } from '../approval.ts'
import { requireSubject } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'
import { keptRefFor } from '../../../checkouts/kept.ts'
import { isPlan, type Plan, type Work } from '../../../ledger/plan.ts'
import { needsUndo, previewUndoOf } from '../../../work/logs/shared-work.ts'
import { placeOf, presentRoundsOf } from '../../../work/model/places.ts'
import { discardOf } from '../../../work/model/request.ts'

type Parts = Pick<LeaderParts, 'host' | 'settings' | 'ledger' | 'reader' | 'lines' | 'directory' | 'changes' | 'work'>

const FILES_NAMED = 30

function prepare(parts: Parts, caller: Caller, id: string): { subject: Task | Plan; shared: Task | undefined } {
  const subject = requireSubject(parts, caller, id)
  const shared = !isPlan(subject) && needsUndo(subject) ? subject : undefined
  if (shared && !parts.changes.isOn) {
    throw new Refusal(
      `${subject.id} worked in the shared checkout, whose changes are recorded only while peers and keepChanges are on. cancel_task stops it.`,
    )
  }
  return { subject, shared }
}

function undoneOf(task: Task, { id, checkout, stays }: Work): object {
  return {
    task_id: task.id,
    files: checkout?.changes?.files,
    commit: checkout?.saved,
    kept_as: checkout?.isKept ? keptRefFor(id) : undefined,
    worktree: checkout?.files === 'removed' ? 'removed' : `${checkout?.path} stays: ${toModel(stays)}`,
  }
}

/** Gives a function that names a file as the task's worker would. */
async function namerFor({ host, lines, directory }: Parts, { worker }: Task): Promise<(file: UndoFile) => string> {
  const [mask, entry] = await Promise.all([currentMask(host), directory.find(lines.current(worker))])
  return ({ file }) => oneLine(mask(shortPath(entry?.folder ?? '/', file)), 200)
}

async function filesForCard(parts: Parts, task: Task): Promise<Parameters<typeof undoCard>[1]> {
  const [preview, nameOf] = await Promise.all([previewUndoOf(parts, task), namerFor(parts, task)])
  const namesOf = (wanted: (file: UndoFile) => unknown): Few => fewOf(preview.filter(wanted).map(nameOf))
  return {
    undone: namesOf(({ doubt, obstacle }) => !doubt && !obstacle),
    doubtful: namesOf(({ doubt, obstacle }) => doubt && !obstacle),
    blocked: namesOf(({ obstacle }) => obstacle),
  }
}

function whyLeft({ obstacle, doubt }: UndoFile): string {
  return (
    toModel(obstacle) ??
    `The change may be ${doubt === 'line' ? "another session's" : "the person's"}, so only the person can undo it.`
  )
}

async function undoneInShared(parts: Parts, task: Task, { undone, left }: Undone): Promise<object> {
  const nameOf = await namerFor(parts, task)
  const all = Array.from(Map.groupBy(left, nameOf), ([path, own]) => ({ path, reason: own.map(whyLeft).join(' ') }))
  const named = all.slice(0, FILES_NAMED)
  return {
    task_id: task.id,
    files: undone.length,
    left: named.length > 0 ? named : undefined,
    left_more: all.length - named.length || undefined,
  }
}

export function discardTaskTool(parts: Parts): Tool {
  const { settings, ledger } = parts
  const ownWork = (task: Task): Work | undefined => {
    const { work } = placeOf(ledger.data, task) ?? {}
    return work && presentRoundsOf(ledger.data, work)[0]?.id === task.id ? work : undefined
  }
  return defineTool({
    name: 'discard_task',
    description: 'Take back the unmerged work of a task or a plan, and end what depends on it.',
    input: v.strictObject({ task_id: identifier() }),

    async review({ task_id }, caller) {
      const { subject, shared } = prepare(parts, caller, task_id)
      const { discarded, cancelled } = discardOf(ledger.data, subject)
      const work = discarded.map(task => ({ ...task, files: ownWork(task)?.checkout?.changes?.files }))
      const facts = { work, cancelled, keepDays: settings().keepDays }
      const card = shared
        ? undoCard(subject, await filesForCard(parts, shared), { ...facts, isAtWork: isOpen(shared) })
        : discardCard(subject, facts)
      return discarded.length > 0 ? approvalFor(parts, caller, 'discard_task', card) : undefined
    },

    async run({ task_id }, caller) {
      const { subject, shared } = prepare(parts, caller, task_id)
      const { discarded, cancelled, undone } = await parts.work.discard(subject)
      if (discarded.length === 0) return { discarded: false, task_id: subject.id, reason: 'It was discarded already.' }
      const works = discarded.filter(hasStarted).flatMap(task => {
        const own = ownWork(task)
        return own ? [undoneOf(task, own)] : []
      })
      return {
        discarded: true,
        task_id: subject.id,
        undone: shared && undone ? [await undoneInShared(parts, shared, undone)] : works,
        cancelled_with_it: cancelled.length > 0 ? cancelled.map(task => task.id) : undefined,
        note: `For ${settings().keepDays} days, amend_task brings a task back.`,
      }
    },
  })
}
