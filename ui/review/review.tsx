import { type ReactNode, useEffect, useRef, useState } from 'react'
import {
  NEW_PART,
  type PlanView,
  type Review as ReviewData,
  type Subject,
  type TaskView,
  WHOLE_PART,
} from '../../src/protocol/views.ts'
import { useReviewCopy } from '../copy/review.ts'
import { LeftIcon } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { visible, Words } from '../kit/text.tsx'
import { useQuery } from '../state/actions.ts'
import { useApp, useCanOpen, useCopy, useSection, useTitle, useWork } from '../state/app.ts'
import { call } from '../state/call.ts'
import { OutdatedComments } from './comment-box.tsx'
import { useComments } from './comments.ts'
import { Decisions } from './decisions.tsx'
import { Files } from './files.tsx'
import { Story } from './story.tsx'

type Work = TaskView | PlanView | undefined

const keys = new WeakMap<ReviewData, string>()

/** The files keep their rows and their folds while they are those of one commit. Other files start anew with each fetch. */
function keyOf(review: ReviewData): string {
  if (!keys.has(review))
    keys.set(
      review,
      review.commit ? `${review.commit} ${review.part} ${review.isAsLastRead}` : String(performance.now()),
    )
  return keys.get(review) ?? ''
}

function PartChooser({ review, onChoose }: { review: ReviewData; onChoose: (part: string) => void }): ReactNode {
  const copy = useReviewCopy()
  const all = useSection('tasks')
  const { part, tasks, news } = review
  return (
    <>
      {news || tasks.length > 1 ? (
        <select
          className="cs-select"
          aria-label={copy.changes}
          value={part}
          onChange={event => onChoose(event.target.value)}
        >
          {Boolean(news) && <option value={NEW_PART}>{copy.news(news ?? 0)}</option>}
          <option value={WHOLE_PART}>{copy.whole}</option>
          {tasks.map(id => (
            <option key={id} value={id}>
              {visible(all?.find(task => task.id === id)?.title ?? id)}
            </option>
          ))}
        </select>
      ) : (
        <strong>{copy.whole}</strong>
      )}
      {news === 0 && <span className="cs-soft">{copy.nothingNew}</span>}
    </>
  )
}

/**
 * Fetches the review again when its work changes. A review that offers Merge stays as it is until the person asks, so
 * that no other commit can slip under their click. Their own merge ends in a new fetch too.
 */
function useReview(
  subject: Subject,
  work: Work,
  part: string | undefined,
): { review: ReviewData | undefined; error: unknown; isOutdated: boolean; refresh: () => void } {
  const [fetches, setFetches] = useState(0)
  const { value: review, error, stale } = useQuery('review', { subject, part }, fetches)
  const refresh = (): void => setFetches(count => count + 1)
  const state = work?.merge?.state
  const isHeld = review?.canMerge === true && state !== 'merged' && state !== 'discarded'
  const shown = review?.version
  const last = useRef({ version: work?.version, state })
  useEffect(() => {
    const before = last.current
    last.current = { version: work?.version, state }
    const hasMergeEnded = before.state === 'merging' && state !== 'merging'
    // The work can change again while a review is on its way.
    const isBehind = work?.version !== (shown ?? before.version) && work?.version !== undefined
    if (hasMergeEnded || (isBehind && !isHeld)) setFetches(count => count + 1)
  }, [work?.version, shown, state, isHeld])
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
  const more = useReviewCopy()
  const work = useWork(subject.kind === 'work' ? subject.id : undefined)
  const lineTitle = useTitle(subject.id)
  const { page } = useApp()
  // A choice holds for one commit, so that each further round opens on what is new.
  const [chosen, choose] = useState<{ part: string; version: string }>()
  const { review, error, isOutdated, refresh } = useReview(subject, work, chosen?.part)
  const version = review?.version
  if (chosen && chosen.version !== version) choose(undefined)
  const { value: told } = useQuery('story', subject.kind === 'work' && review ? { taskId: subject.id } : null, [
    version,
    work?.version,
  ])
  const drafted = useComments(subject, review, told?.threads)
  // Without this record, the next round only shows more than is new.
  useEffect(() => void (version && call(page, 'saw', { subject, version }).catch(() => {})), [page, subject, version])
  const canOpen = useCanOpen(subject.id)
  const comments = (subject.kind === 'line' ? canOpen : review?.canAmend && work?.note?.code !== 'discarded')
    ? drafted
    : undefined
  const body = useRef<HTMLDivElement>(null)
  useEffect(() => body.current?.focus(), [])
  const changes = useRef<HTMLDivElement>(null)
  function show(part: string): void {
    if (version) choose({ part, version })
    changes.current?.scrollIntoView()
  }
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
        {review && <Story review={review} work={work} told={told} onShow={show} refresh={refresh} />}
        {comments && <OutdatedComments comments={comments} />}
        {review?.files.length === 0 && (
          <p className="cs-placeholder">
            {review.source === 'unrecorded'
              ? copy.unrecorded
              : work?.merge?.state === 'discarded'
                ? more.putAway
                : copy.noChanges}
          </p>
        )}
        {review && review.files.length > 0 && (
          <div ref={changes} className="cs-changes">
            <Files
              key={keyOf(review)}
              {...{ subject, review, comments }}
              threads={told?.threads}
              chooser={<PartChooser review={review} onChoose={show} />}
            />
          </div>
        )}
      </div>
      {review && <Decisions subject={subject} work={work} review={review} comments={comments} refresh={refresh} />}
    </div>
  )
}
