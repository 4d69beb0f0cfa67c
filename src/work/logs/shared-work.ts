/** This file says which changes in a shared checkout are a task's, and which are other lines' work beside it. */
import { type Change, linesAmong } from '../../changes/change.ts'
import type { Folder } from '../../changes/folder.ts'
import { turnsOfLine } from '../../changes/sweeps.ts'
import { previewUndo, type UndoableWork, type UndoFile } from '../../changes/undo/undo.ts'
import { isOf, type Work } from '../../changes/work.ts'
import { finishOf, hasStarted, type Task, taskUnderWay } from '../../ledger/task.ts'
import { turnsNow, withDelegated } from './logs.ts'
import { callsOf, type TaskTurn } from './turns.ts'
import type { Using } from '../parts.ts'

type Parts = Using<'ledger' | 'reader' | 'lines'>

/** A task's work is what its worker changed from taking the brief until the task ended. `turns` are the task's. */
export function workIn(task: Task, turns: readonly TaskTurn[]): Work {
  const ended = finishOf(task)?.at
  // A cancelled task has its time of ending before its last call has stopped.
  const until = ended === undefined ? undefined : Math.max(ended, turns.at(-1)?.turn.end?.time ?? Infinity)
  return { lines: [task.worker], since: turns[0]?.from.time ?? Infinity, until }
}

export async function workOf(parts: Parts, task: Task): Promise<Work> {
  return workIn(task, await turnsNow(parts, task))
}

/** Says whether the task's work is in a shared checkout, where only an undo can take it away. */
export function needsUndo(task: Task): boolean {
  return !task.work && hasStarted(task)
}

/** Gives a task's work with the files that its log names, so that an undo can say which of those it does not reach. */
export async function undoableOf(parts: Parts & Using<'directory'>, task: Task): Promise<UndoableWork> {
  const turns = await turnsNow(parts, task)
  const files = (await withDelegated(parts, turns)).flatMap(callsOf).flatMap(({ changed }) => changed)
  const cwd = turns[0] && parts.directory.folderOf(turns[0].facts.header)
  return { ...workIn(task, turns), task: task.id, ...(cwd && { log: { files, cwd } }) }
}

export async function previewUndoOf(
  parts: Parts & Using<'host' | 'directory' | 'changes'>,
  task: Task,
): Promise<UndoFile[]> {
  return previewUndo(parts, await undoableOf(parts, task))
}

function predecessorsOf(all: readonly Task[], task: Task): Task[] {
  const ids = new Set(task.after)
  for (const id of ids) for (const earlier of all.find(each => each.id === id)?.after ?? []) ids.add(earlier)
  return all.filter(({ id }) => ids.has(id))
}

/**
 * Gives the changes that the task must not be judged by. The task builds on the person's edits, on its predecessors'
 * work, and on what other lines had finished before it began. All other work is foreign to it.
 */
export async function foreignChanges(
  parts: Parts,
  task: Task,
  work: Work,
  changes: readonly Change[],
): Promise<Set<Change>> {
  const { tasks } = parts.ledger.data
  const earlier = await Promise.all(predecessorsOf(tasks, task).map(each => workOf(parts, each)))
  const others = changes.filter(change => !change.by.includes(task.worker) && !earlier.some(each => isOf(each, change)))
  const lines = new Set(others.flatMap(({ by }) => linesAmong(by)))
  const turns = new Map(
    await Promise.all(Array.from(lines, async line => [line, await turnsOfLine(parts, line)] as const)),
  )
  const since = work.since ?? 0
  const wasFinished = (line: string, at: number): boolean => {
    const own = turns.get(line) ?? []
    // A turn that a restart cut off is finished by the next one.
    const index = own.findLastIndex(({ startedAt }) => startedAt <= at)
    const end = own.slice(Math.max(0, index)).find(turn => turn.end?.kind !== 'interrupted')?.end
    const isOver = own.length === 0 || (end !== undefined && end.time <= since)
    return at < since && isOver && at < (taskUnderWay(tasks, line)?.createdAt ?? Infinity)
  }
  return new Set(others.filter(({ by, at }) => linesAmong(by).some(line => !wasFinished(line, at))))
}

export function openChangesIn({ recorder, store }: Folder): Change[] {
  return [...recorder.files.keys()].flatMap(path => store.history.open(path))
}
