/** The board, the review and the cards all show a task or a plan with these pieces. */
import type { ReactNode } from 'react'
import type { MergeView, PlanView, Subject, TaskView, WorkView } from '../../src/protocol/views.ts'
import type { Copy } from '../copy/en.ts'
import { useApp, useCopy, useStore } from '../state/app.ts'
import { ActionButton } from './action-button.tsx'
import { LineCounts } from './amounts.tsx'
import { ReviewerTag } from './reviewer.tsx'
import { MERGE_TONES, Tag, type Tone, VERDICT_TONES } from './status.tsx'
import { visible, Words } from './text.tsx'

/** Work that goes out as a pull request is told by what has become of that. */
function fateOf(
  { state, reason, deliver, publication, isPublishing }: MergeView,
  copy: Copy,
): [words: string, tone: Tone] {
  const { tags } = copy.delivery.publish
  if (isPublishing) return [tags.publishing, 'ongoing']
  if (state === 'unmerged' && publication?.isClosed) return [tags.closed, 'warning']
  if (state === 'unmerged' && publication)
    return publication.isCurrent ? [tags.published, 'done'] : [tags.behind, 'warning']
  if (state === 'refused' && (publication || deliver === 'pull_request' || reason?.code.startsWith('publish-')))
    return [tags.refused, 'error']
  return [copy.tasks.merge[state], MERGE_TONES[state]]
}

/** Says in a word or two where the work stands, which for finished work is what has become of its commit. */
export function standingOf(work: TaskView | PlanView, copy: Copy): string {
  const { status, merge } = work
  if ('isChecking' in work && work.isChecking) return copy.tasks.checking
  const isOver = status === 'completed' || merge?.state === 'discarded'
  return merge && isOver ? fateOf(merge, copy)[0] : copy.taskStatus[status]
}

export function WorkName({ title, id }: Pick<WorkView, 'title' | 'id'>): ReactNode {
  return (
    <>
      <span className="cs-name" title={visible(title)}>
        <Words>{title}</Words>
      </span>
      <span className="cs-id">{id}</span>
    </>
  )
}

export function Diffstat({ files, ...lines }: { files: number; added: number; removed: number }): ReactNode {
  return (
    <span className="cs-row cs-faint cs-fixed">
      {useCopy().review.files(files)}
      <LineCounts {...lines} />
    </span>
  )
}

export function Outcome({ work: { verdict, merge, open, reviewer } }: { work: WorkView }): ReactNode {
  const copy = useCopy()
  const [fate, tone] = merge && !open ? fateOf(merge, copy) : []
  return (
    <>
      {verdict && <Tag tone={VERDICT_TONES[verdict]}>{copy.evidence.verdicts[verdict]}</Tag>}
      <ReviewerTag reviewer={reviewer} />
      {fate && <Tag tone={tone}>{fate}</Tag>}
    </>
  )
}

/** Gives nothing on a page that has no place for the board, in which the review opens. */
export function useOpenReview(): ((subject: Subject) => void) | undefined {
  const { page, memory } = useApp()
  if (useStore(page.gaps).includes('sidebar.footer.action')) return undefined
  return review => memory.board.set({ review, isReviewOnly: memory.board.get() === undefined })
}

export function ReviewButton({
  id,
  variant = 'outline',
}: {
  id: string
  variant?: 'primary' | 'outline' | 'ghost'
}): ReactNode {
  const { review: copy } = useCopy()
  const open = useOpenReview()
  return (
    open && (
      <ActionButton variant={variant} onClick={() => open({ kind: 'work', id })}>
        {copy.open}
      </ActionButton>
    )
  )
}
