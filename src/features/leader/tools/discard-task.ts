import * as v from 'valibot'
import type { UndoFile } from '../../../changes/undo/undo.ts'
import { isOpen, type Task } from '../../../ledger/task.ts'
import { type Few, fewOf } from '../../../protocol/reasons/table.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { Caller } from '../../../sessions/calls.ts'
import { discardAll } from '../../../work/workers/cancel.ts'
import { isOwner, keptRefOf, type Owner, worktreePath } from '../../../work/model/owner.ts'
import { currentMask } from '../../../util/mask.ts'
import { shortPath } from '../../../util/paths.ts'
import { oneLine } from '../../../util/text.ts'
import { discardCard, undoCard } from '../../../wording/plan-approvals.ts'
import { toModel } from '../../../wording/say.ts'
import { approvalFor } from '../approval.ts'
import { type Discard, discardOf, needsUndo, previewUndoOf, undoShared } from '../discards.ts'
import { findPlan, requireTask } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'

type Parts = Parameters<typeof discardAll>[0] & Pick<LeaderParts, 'plans' | 'tracker' | 'changes'>

const FILES_NAMED = 30

function prepare(
  parts: Parts,
  caller: Caller,
  id: string,
): Discard & { id: string; title: string; shared: Task | undefined } {
  const subject = findPlan(parts, caller, id) ?? requireTask(parts, caller, id)
  const shared = 'state' in subject && needsUndo(subject) ? subject : undefined
  if (shared && !parts.changes.isOn) {
    throw new Refusal(
      `${subject.id} worked in the shared checkout, whose changes are recorded only while peers and keepChanges are on. cancel_task stops it.`,
    )
  }
  return { id: subject.id, title: subject.title, shared, ...discardOf(parts, subject) }
}

function undoneOf(owner: Owner): object {
  const { changes, checkout, removed, isKept, stays } = owner.worktree
  return {
    task_id: owner.id,
    files: changes?.files,
    commit: checkout?.saved,
    kept_as: isKept ? keptRefOf(owner) : undefined,
    worktree: removed ? 'removed' : `${worktreePath(owner)} stays: ${toModel(stays)}`,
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

async function undoInShared(parts: Parts, task: Task): Promise<object> {
  const [{ undone, left }, nameOf] = await Promise.all([undoShared(parts, task), namerFor(parts, task)])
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
  const { settings, tasks, tracker } = parts
  return defineTool({
    name: 'discard_task',
    description: 'Take back the unmerged work of a task or a plan, and end what depends on it.',
    input: v.strictObject({ task_id: identifier() }),

    async review({ task_id }, caller) {
      const { discarded, cancelled, shared, ...subject } = prepare(parts, caller, task_id)
      const work = discarded.map(({ id, title, worktree }) => ({ id, title, files: worktree?.changes?.files }))
      const facts = { work, cancelled, keepDays: settings().keepDays }
      const card = shared
        ? undoCard(subject, await filesForCard(parts, shared), { ...facts, isAtWork: isOpen(shared) })
        : discardCard(subject, facts)
      return discarded.length > 0 ? approvalFor(parts, caller, 'discard_task', card) : undefined
    },

    async run({ task_id }, caller) {
      const { id, discarded, cancelled, shared } = prepare(parts, caller, task_id)
      if (discarded.length === 0) return { discarded: false, task_id: id, reason: 'It was discarded already.' }
      await discardAll(parts, tracker, discarded)
      const owners = discarded.flatMap(task => tasks.find(task.id) ?? []).filter(isOwner)
      return {
        discarded: true,
        task_id: id,
        undone: shared
          ? [await undoInShared(parts, tasks.find(id) ?? shared)]
          : owners.filter(owner => owner.briefs.length > 0).map(undoneOf),
        cancelled_with_it: cancelled.length > 0 ? cancelled.map(task => task.id) : undefined,
        note: `For ${settings().keepDays} days, amend_task brings a task back.`,
      }
    },
  })
}
