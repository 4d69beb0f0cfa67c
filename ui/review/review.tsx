import { type ReactNode, useEffect, useRef, useState } from 'react'
import { canBeTakenIn } from '../../src/protocol/reasons/findings.ts'
import type { PlanView, Review as ReviewData, Subject, TaskView } from '../../src/protocol/views.ts'
import { CheckResult, LeftOut } from '../cards/check-result.tsx'
import { LeftIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Findings } from '../kit/findings.tsx'
import { Proofs, ProofTags } from '../kit/proof.tsx'
import { Publication } from '../kit/publication.tsx'
import { ReviewerReport, SkipReview } from '../kit/reviewer.tsx'
import { Tag, TASK_TONES } from '../kit/status.tsx'
import { Sentence, Words } from '../kit/text.tsx'
import { Diffstat, Outcome } from '../kit/work.tsx'
import { useTasksOf } from '../plans/progress.tsx'
import { useAction, useQuery } from '../state/actions.ts'
import { useCanOpen, useCopy, useTitle, useWork } from '../state/app.ts'
import { OutdatedComments } from './comment-box.tsx'
import { useComments } from './comments.ts'
import { Decisions } from './decisions.tsx'
import { Files } from './files.tsx'
import { Messages } from './messages.tsx'

type Work = TaskView | PlanView | undefined

const keys = new WeakMap<ReviewData, string>()

/** The files keep their rows and their folds while they are those of one commit. Other files start anew with each fetch. */
function keyOf(review: ReviewData): string {
  if (!keys.has(review)) keys.set(review, review.commit ?? String(performance.now()))
  return keys.get(review) ?? ''
}

function Summary({ review, work }: { review: ReviewData; work: Work }): ReactNode {
  const { review: copy, taskStatus } = useCopy()
  const { source, files, check, doubts, reviewer, leftOut, leftOutMore, canMerge } = review
  const action = useAction()
  const landed = useTasksOf(work?.id ?? '').filter(({ status }) => status === 'completed')
  const sum = (side: 'added' | 'removed'): number => files.reduce((total, file) => total + (file[side] ?? 0), 0)
  const example = leftOut.find(({ reason }) => canBeTakenIn(reason.code))
  const refusal = work?.merge?.state === 'refused' ? work.merge.reason : undefined
  return (
    <div className="cs-stack">
      <div className="cs-row cs-wrap">
        {work && work.status !== 'completed' && <Tag tone={TASK_TONES[work.status]}>{taskStatus[work.status]}</Tag>}
        {work && <Outcome work={work} />}
        {work && 'proof' in work && <ProofTags {...work} />}
        <Diffstat files={files.length} added={sum('added')} removed={sum('removed')} />
        {work && <SkipReview work={work} action={action} />}
      </div>
      <ErrorNote error={action.error} />
      {work && <Publication work={work} />}
      {source === 'shared' && <p className="cs-faint">{copy.shared}</p>}
      {source === 'commit' && work?.open && (
        <p className="cs-faint">{'worker' in work ? copy.savedSoFar : copy.landedSoFar}</p>
      )}
      <Findings items={refusal ? [refusal, ...doubts] : doubts} />
      {check && <CheckResult {...check} />}
      <Proofs tasks={landed} />
      <ReviewerReport result={reviewer} />
      <LeftOut files={leftOut} more={leftOutMore} />
      {canMerge && work && example && (
        <p className="cs-faint">
          <Sentence>{copy.includeHint(work.id, example.path)}</Sentence>
        </p>
      )}
    </div>
  )
}

/**
 * Fetches the review again when its work changes. A review that offers Merge stays as it is until the person asks, so
 * that no other commit can slip under their click. Their own merge ends in a new fetch too.
 */
function useReview(
  subject: Subject,
  work: Work,
): { review: ReviewData | undefined; error: unknown; isOutdated: boolean; refresh: () => void } {
  const [fetches, setFetches] = useState(0)
  const { value: review, error, stale } = useQuery('review', { subject }, fetches)
  const refresh = (): void => setFetches(count => count + 1)
  const state = work?.merge?.state
  const isHeld = review?.canMerge === true && state !== 'merged' && state !== 'discarded'
  const last = useRef({ version: work?.version, state })
  useEffect(() => {
    const before = last.current
    last.current = { version: work?.version, state }
    const hasMergeEnded = before.state === 'merging' && state !== 'merging'
    if (hasMergeEnded || (before.version !== work?.version && !isHeld)) setFetches(count => count + 1)
  }, [work?.version, state, isHeld])
  const isOutdated = isHeld && !stale && state !== 'merging' && work !== undefined && work.version !== review.version
  return { review, error, isOutdated, refresh }
}

interface Props {
  readonly subject: Subject
  /** This is missing where the review was not opened from the board. */
  readonly onBack: (() => void) | undefined
  readonly closer: ReactNode
}

/** The review shows the changes of a task, a plan or a line of work, and lets the person decide on them. */
export function Review({ subject, onBack, closer }: Props): ReactNode {
  const { review: copy, loading, untitled } = useCopy()
  const work = useWork(subject.kind === 'work' ? subject.id : undefined)
  const lineTitle = useTitle(subject.id)
  const { review, error, isOutdated, refresh } = useReview(subject, work)
  const drafted = useComments(subject, review)
  const canOpen = useCanOpen(subject.id)
  const comments = (subject.kind === 'line' ? canOpen : review?.canAmend && work?.note?.code !== 'discarded')
    ? drafted
    : undefined
  const body = useRef<HTMLDivElement>(null)
  useEffect(() => body.current?.focus(), [])
  return (
    <div className="cs-board-page cs-review">
      <header className="cs-board-head">
        {onBack && (
          <button type="button" className="cs-icon-button" aria-label={copy.toBoard} onClick={onBack}>
            <LeftIcon size={14} />
          </button>
        )}
        <h2 className="cs-row">
          <span className="cs-name">
            <Words>{work?.title ?? lineTitle ?? untitled}</Words>
          </span>
          {work && <span className="cs-id">{work.id}</span>}
        </h2>
        {closer}
      </header>
      {isOutdated && (
        <div className="cs-row cs-confirm cs-outdated" role="alert">
          <p className="cs-grow">{copy.outdated}</p>
          <ActionButton onClick={refresh}>{copy.refresh}</ActionButton>
        </div>
      )}
      <div ref={body} className="cs-board-body" tabIndex={-1}>
        <ErrorNote error={error} />
        {!review && !error && <p className="cs-empty">{loading}</p>}
        {review && <Summary review={review} work={work} />}
        {review && <Messages review={review} refresh={refresh} />}
        {comments && <OutdatedComments comments={comments} />}
        {review?.files.length === 0 && (
          <p className="cs-placeholder">{review.source === 'unrecorded' ? copy.unrecorded : copy.noChanges}</p>
        )}
        {review && review.files.length > 0 && (
          <Files key={keyOf(review)} subject={subject} review={review} comments={comments} />
        )}
      </div>
      {review && <Decisions subject={subject} work={work} review={review} comments={comments} refresh={refresh} />}
    </div>
  )
}
