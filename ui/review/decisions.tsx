/** This is the foot of the review, where the person merges, publishes, tries, asks for changes, discards or undoes. */
import { type ReactNode, useContext, useEffect, useRef, useState } from 'react'
import { wordsOf } from '../../src/protocol/comments.ts'
import type { PlanView, Review, Subject, TaskView, UndoResult } from '../../src/protocol/views.ts'
import { bothRunsIn } from '../../src/wording/old-failure.ts'
import { settleCard } from '../approvals/settle.ts'
import { useReviewCopy } from '../copy/review.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { OnNavigate } from '../kit/session-link.tsx'
import { Words } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useSection, useUnsentText } from '../state/app.ts'
import { call, Refused } from '../state/call.ts'
import { openWithDraft } from '../state/drafts.ts'
import type { Comments } from './comments.ts'
import { Outlook } from './outlook.tsx'
import { Publish } from './publish.tsx'
import { type Request, RequestChanges } from './request-changes.tsx'
import { LeftAsItIs, TakeBack } from './take-back.tsx'
import { Target } from './target.tsx'
import { useTryIt } from './try-it.tsx'
import { Undo } from './undo.tsx'

interface Props {
  readonly subject: Subject
  readonly work: TaskView | PlanView | undefined
  readonly review: Review
  readonly comments: Comments | undefined
  readonly refresh: () => void
}

export function Decisions({ subject, work, review, comments, refresh }: Props): ReactNode {
  const app = useApp()
  const { review: copy, tasks: taskCopy, undo: undoCopy, oldFailure, delivery } = useCopy()
  const action = useAction()
  const trying = useTryIt(subject.id, action)
  const onNavigate = useContext(OnNavigate)
  const tasks = useSection('tasks') ?? []
  const [step, setStep] = useState<'changes' | 'discard' | 'undo' | 'publish' | `unsent ${'merge' | 'publish'}`>()
  const more = useReviewCopy()
  const [note] = useUnsentText(`note ${subject.id}`)
  const unsent = (comments?.written.length ?? 0) + Number(note.trim() !== '')
  const [sentTo, setSentTo] = useState<readonly string[]>([])
  const [undone, setUndone] = useState<UndoResult>()
  const { version, source, files, doubts, canMerge, canAmend, discardsToo } = review
  const drawn = { taskId: subject.id, version }
  const { state, target = '', commit, deliver, publication, isPublishing } = work?.merge ?? {}
  const hasPullRequest = publication !== undefined && !publication.isMerged
  const isForRemote = deliver === 'pull_request' || publication !== undefined
  const isPublished = hasPullRequest && publication.isCurrent && !publication.unopened
  const busy = action.busy || state === 'merging'
  const titlesOf = (ids: readonly string[]): string[] => ids.map(id => tasks.find(task => task.id === id)?.title ?? id)
  const mustPass = review.check !== undefined && !doubts.some(bothRunsIn)
  const foot = useRef<HTMLElement>(null)
  // The button that had the keyboard's focus is gone after each step.
  useEffect(() => void (document.activeElement === document.body && foot.current?.focus()), [step, busy])
  const back = (): void => setStep(undefined)
  // Work that has gone back to its workers shows that a request has arrived, although its answer was lost.
  if (
    step === 'changes' &&
    !canMerge &&
    work?.open &&
    !comments?.written.length &&
    action.error !== undefined &&
    !(action.error instanceof Refused)
  ) {
    action.clearError()
    back()
  }

  /** The view is fetched again however the call ends, since a refusal can mean that the work has changed. */
  function decide(decision: () => Promise<unknown>): void {
    setSentTo([])
    action.attempt(() => decision().then(back).finally(refresh))
  }
  async function merge(): Promise<void> {
    if ((await call(app.page, 'merge', drawn)).merged) settleCard(app, subject.id, true)
  }
  async function discard(): Promise<void> {
    await call(app.page, 'discard', drawn)
    settleCard(app, subject.id, false)
  }
  function send({ forget, ...request }: Request): void {
    decide(async () => {
      const placed = (await comments?.toSend()) ?? []
      if (subject.kind === 'line') {
        onNavigate()
        return openWithDraft(app, subject.id, wordsOf(placed, request.note), forget)
      }
      setSentTo(await call(app.page, 'request-changes', { ...drawn, ...request, comments: placed }))
      forget()
      settleCard(app, subject.id, false)
    })
  }
  function onUndone(result: UndoResult): void {
    setUndone(result)
    back()
    refresh()
  }

  const deliverBy = (way: string): void => (way.endsWith('merge') ? decide(merge) : setStep('publish'))
  const askFirst = (way: 'merge' | 'publish'): void => (unsent > 0 ? setStep(`unsent ${way}`) : deliverBy(way))

  const publisher = canMerge && !isPublished && (
    <ActionButton variant={isForRemote ? 'primary' : 'outline'} disabled={busy} onClick={() => askFirst('publish')}>
      {hasPullRequest && !publication.isCurrent && !publication.isClosed
        ? delivery.publish.openUpdate
        : delivery.publish.open}
    </ActionButton>
  )
  const choices = (
    <div className="cs-actions">
      {discardsToo && (
        <ActionButton variant="ghost" disabled={busy} onClick={() => setStep('discard')}>
          {copy.discard}
        </ActionButton>
      )}
      {source === 'shared' && files.length > 0 && (
        <ActionButton disabled={busy} onClick={() => setStep('undo')}>
          {undoCopy.open}
        </ActionButton>
      )}
      {work?.note?.code === 'discarded' && 'worker' in work && canAmend && (
        <ActionButton disabled={busy} onClick={() => decide(() => call(app.page, 'carry-on', { ...drawn, words: '' }))}>
          {copy.bringBack}
        </ActionButton>
      )}
      {state === 'discarded' && work && !('worker' in work) && (
        <ActionButton disabled={busy} onClick={() => decide(() => call(app.page, 'bring-back', { taskId: work.id }))}>
          {copy.bringBack}
        </ActionButton>
      )}
      {review.canTry && trying.button}
      {comments && (
        <ActionButton disabled={busy} onClick={() => setStep('changes')}>
          {copy.requestChanges}
          {comments.written.length > 0 && ` (${comments.written.length})`}
        </ActionButton>
      )}
      {review.canLandAnyway && (
        <ActionButton disabled={busy} onClick={() => decide(() => call(app.page, 'land-anyway', drawn))}>
          {oldFailure.landAnyway}
        </ActionButton>
      )}
      {!isForRemote && publisher}
      {/* Merge keeps its place while the work is back with its workers, so that no other button takes it. */}
      {(canMerge || (review.isAsLastRead && state !== 'discarded')) && (!hasPullRequest || publication.isClosed) && (
        <ActionButton
          variant={isForRemote ? 'outline' : 'primary'}
          disabled={busy || !canMerge}
          onClick={() => askFirst('merge')}
        >
          {doubts.length > 0 ? copy.mergeAnyway : copy.merge}
        </ActionButton>
      )}
      {isForRemote && publisher}
    </div>
  )
  const standing =
    state === 'merging'
      ? isPublishing
        ? delivery.publish.publishing
        : copy.merging
      : state === 'merged' || state === 'landed'
        ? state === 'landed'
          ? taskCopy.landed
          : taskCopy.mergeInto(target, commit?.slice(0, 7))
        : sentTo.length > 0 && work?.open
          ? copy.sent(titlesOf(sentTo))
          : canMerge && isForRemote && !publication
            ? delivery.publish.hint(target)
            : canMerge && !isForRemote
              ? copy.mergeHint(review.commit?.slice(0, 7) ?? '', target, mustPass)
              : comments && files.length > 0 && copy.commentHint
  return (
    <footer ref={foot} tabIndex={-1} className="cs-review-foot">
      {undone && (
        <div className="cs-stack cs-review-panel">
          <TakeBack
            key={undone.action}
            action={undone.action}
            onTakenBack={refresh}
            onClose={() => setUndone(undefined)}
          >
            {undoCopy.done(undone.undone)}
          </TakeBack>
          <LeftAsItIs files={undone.left} />
        </div>
      )}
      <ErrorNote error={action.error} />
      {!step && trying.problem}
      {!step && canMerge && !isForRemote && state !== 'merging' && (
        <Outlook taskId={subject.id} target={target} version={version} />
      )}
      {step === 'changes' && comments ? (
        <RequestChanges subject={subject} comments={comments} busy={busy} onSend={send} onCancel={back} />
      ) : step?.startsWith('unsent') ? (
        <>
          <p className="cs-lead">{more.unsent(unsent)}</p>
          <div className="cs-actions">
            <ActionButton variant="ghost" onClick={back}>
              {copy.back}
            </ActionButton>
            <ActionButton disabled={busy} onClick={() => deliverBy(step)}>
              {more.unsentGoOn}
            </ActionButton>
            <ActionButton variant="primary" disabled={busy} onClick={() => setStep('changes')}>
              {more.unsentSend}
            </ActionButton>
          </div>
        </>
      ) : step === 'publish' && work ? (
        <Publish work={work} version={version} refresh={refresh} onClose={back} />
      ) : step === 'undo' ? (
        <Undo subject={subject} onUndone={onUndone} onCancel={back} />
      ) : step === 'discard' && discardsToo ? (
        <>
          <p className="cs-lead">
            {work?.open && `${copy.stopsWorkers} `}
            {copy.discardHint} {discardsToo.length > 0 && <Words>{taskCopy.endsToo(titlesOf(discardsToo))}</Words>}
          </p>
          <div className="cs-actions">
            <ActionButton variant="ghost" onClick={back}>
              {taskCopy.keep}
            </ActionButton>
            <ActionButton variant="primary" disabled={busy} onClick={() => decide(discard)}>
              {copy.confirmDiscard}
            </ActionButton>
          </div>
        </>
      ) : (
        <>
          <p className="cs-lead cs-soft" role="status">
            {standing && <Words>{standing}</Words>}
          </p>
          {canMerge && !publication && (
            <Target
              taskId={subject.id}
              target={target}
              busy={busy}
              onChoose={branch => decide(() => call(app.page, 'retarget', { ...drawn, target: branch }))}
            />
          )}
          {choices}
        </>
      )}
    </footer>
  )
}
