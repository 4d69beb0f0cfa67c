/** Keeps a completed task true to its files when the person undoes its work, or its worker's, or takes that back. */
import type { Change } from '../../changes/change.ts'
import type { Folder } from '../../changes/folder.ts'
import { isOf, type Work } from '../../changes/work.ts'
import type { Dispose } from '../../host/port.ts'
import { finishOf, type Task } from '../../ledger/task.ts'
import { needsUndo, previewUndoOf, workOf } from '../logs/shared-work.ts'
import { Reconciler } from '../../util/reconciler.ts'
import type { Using } from '../parts.ts'

type Parts = Using<
  'host' | 'problems' | 'ledger' | 'reader' | 'lines' | 'directory' | 'activity' | 'changes' | 'tasks' | 'advance'
>

/** Counts the files in which an undo of the task's changes stands that was made after the task had ended. */
function countUndone({ store: { history } }: Folder, task: Task, work: Work): number {
  const tookOut = ({ path, openBefore = [] }: Change): boolean =>
    history.of(path).some(change => change.state === 'gone' && openBefore.includes(change.id) && isOf(work, change))
  const undos = history.actions().filter(({ deed, at }) => deed?.kind === 'undo' && at >= (work.until ?? Infinity))
  return new Set(undos.filter(undo => undo.deed?.task === task.id || tookOut(undo)).map(({ path }) => path)).size
}

async function noteUndos(parts: Parts, id: string): Promise<void> {
  const { tasks, changes, activity } = parts
  const task = tasks.find(id)
  if (!task) return
  const [work, folders] = [await workOf(parts, task), await changes.folders()]
  const files = folders.reduce((sum, folder) => sum + countUndone(folder, task, work), 0)
  const isWhole = files > 0 && (await previewUndoOf(parts, task)).every(({ doubt, obstacle }) => doubt ?? obstacle)
  await parts.advance(id, now =>
    finishOf(now)?.at === finishOf(task)?.at ? { kind: 'undone', files, isWhole } : undefined,
  )
  for (const { after, worker } of tasks.all) if (after.includes(id)) activity.touch(worker)
}

export function followUndos(parts: Parts): Dispose {
  const reconciler = new Reconciler('Recording an undo in its task', parts, id => noteUndos(parts, id))
  const unlisten = parts.changes.onLook(({ store: { history } }, made) => {
    const authors = new Set(made.flatMap(({ deed, path }) => (deed ? history.of(path).flatMap(({ by }) => by) : [])))
    for (const task of parts.tasks.all)
      if (authors.has(task.worker) && task.state.kind === 'ended' && needsUndo(task)) reconciler.poke(task.id)
  })
  return () => {
    unlisten()
    reconciler.stop()
  }
}
