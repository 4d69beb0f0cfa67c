/** These rows are for a task or a plan that waits for the person, each with what gets it going again. */
import { type ReactNode, useState } from 'react'
import type { PlanView, TaskView, WorkView } from '../../src/protocol/views.ts'
import { TaskDetails } from '../board/task-details.tsx'
import { ConfirmCancel } from '../board/task.tsx'
import { ActionButton } from '../kit/action-button.tsx'
import { Fold } from '../kit/fold.tsx'
import { ModelSelect } from '../kit/model-select.tsx'
import { SkipReview } from '../kit/reviewer.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { TextBox } from '../kit/text-box.tsx'
import { WholeText, Words } from '../kit/text.tsx'
import { Diffstat, Outcome, ReviewButton, WorkName } from '../kit/work.tsx'
import { useSharing } from '../plans/notes.tsx'
import { type Action, useAction, useQuery } from '../state/actions.ts'
import { useApp, useCopy, useFeed, useUnsentText } from '../state/app.ts'
import { call } from '../state/call.ts'
import { NeedRow, Why } from './need.tsx'

/** A task that other work waits for cannot be dismissed, since that work would then wait unseen. */
function HoldsUp({ ids }: { ids: readonly string[] }): ReactNode {
  const { needs: copy } = useCopy()
  const { plans = [], tasks = [] } = useFeed(state => state.sections)
  const titles = [...plans, ...tasks].filter(({ id }) => ids.includes(id)).map(({ title }) => title)
  return (
    titles.length > 0 && (
      <p>
        <Words>{copy.holdsUp(titles)}</Words>
      </p>
    )
  )
}

function Dismiss({ task, action }: { task: WorkView; action: Action }): ReactNode {
  const dismiss = (): void => action.send('dismiss-task', { taskId: task.id, version: task.version })
  return (
    <ActionButton variant="ghost" disabled={action.busy} onClick={dismiss}>
      {useCopy().dismiss}
    </ActionButton>
  )
}

/** A worker's question needs an answer. A task that has failed or is paused can be tried again with a hint or without. */
export function Stopped({ task, kind }: { task: TaskView; kind: 'decision' | 'paused' | 'failure' }): ReactNode {
  const { page } = useApp()
  const { needs: copy, tasks: taskCopy } = useCopy()
  const action = useAction()
  const [confirming, setConfirming] = useState(false)
  const [model, setModel] = useState('')
  const { id: taskId, version, note, holdsUp } = task
  // Words that were typed for one question must not stand under the next.
  const [words, setWords] = useUnsentText(`words ${taskId} ${version}`)
  const asks = note?.code === 'awaits-decision'
  const { value: details } = useQuery('task', asks ? { taskId } : null, task.since)
  const { tick, share } = useSharing(task.worker, `${taskId} ${version}`)
  const needsWords = task.open && !note?.code.startsWith('provider-')
  const said = words.trim() || (needsWords && !asks ? copy.carryOn : '')
  const canSend = !action.busy && (said !== '' || !needsWords)
  function send(): void {
    if (!canSend) return
    action.attempt(async () => {
      await call(page, 'carry-on', { taskId, version, words: said, model: model || undefined })
      setWords('')
      await share(details?.question ?? '', words.trim())
    })
  }
  const actions = (
    <>
      {task.reviews && <SkipReview work={task} action={action} />}
      {kind === 'failure' && holdsUp.length === 0 && <Dismiss task={task} action={action} />}
      {holdsUp.length > 0 && (
        <ActionButton variant="ghost" disabled={action.busy} onClick={() => setConfirming(!confirming)}>
          {confirming ? taskCopy.keep : copy.giveUp}
        </ActionButton>
      )}
      {kind === 'failure' && Boolean(task.merge?.diffstat?.files) && <ReviewButton id={taskId} />}
      <ActionButton variant="primary" disabled={!canSend} onClick={send}>
        {asks ? copy.answer : copy.retry}
      </ActionButton>
    </>
  )
  const question = details?.question
  return (
    <NeedRow
      kind={task.status === 'cancelled' ? copy.stopped : copy[kind]}
      tone={kind === 'failure' ? 'error' : 'warning'}
      subject={<WorkName {...task} />}
      actions={actions}
      error={action.error}
    >
      {(!question || (asks && note.params.doubt)) && <Why reason={note} />}
      {question && <WholeText>{question}</WholeText>}
      <HoldsUp ids={holdsUp} />
      {confirming && <ConfirmCancel task={task} action={action} />}
      <TextBox label={asks ? copy.yourAnswer : copy.hint} value={words} onChange={setWords} onSubmit={send} />
      {kind === 'decision' && tick}
      {kind !== 'decision' && (
        <ModelSelect aria-label={copy.model} value={model} none={copy.sameModel} onChange={setModel} />
      )}
      <Fold label={copy.details}>
        <TaskDetails task={task} />
      </Fold>
    </NeedRow>
  )
}

export function Finished({ work }: { work: TaskView | PlanView }): ReactNode {
  const { needs: copy } = useCopy()
  const action = useAction()
  const { id, status, merge } = work
  const holdsUp = 'holdsUp' in work ? work.holdsUp : []
  const actions = (
    <>
      {'holdsUp' in work && holdsUp.length === 0 && <Dismiss task={work} action={action} />}
      <ReviewButton id={id} variant="primary" />
    </>
  )
  const isTroubled = status === 'failed' || merge?.state === 'refused'
  return (
    <NeedRow
      kind={copy.review}
      tone={isTroubled ? 'warning' : 'done'}
      subject={<WorkName {...work} />}
      actions={actions}
      error={action.error}
    >
      <div className="cs-row cs-wrap">
        <Outcome work={work} />
        {merge?.diffstat && <Diffstat {...merge.diffstat} />}
      </div>
      <Why reason={merge?.reason} />
      <HoldsUp ids={holdsUp} />
    </NeedRow>
  )
}

/** The plugin can only point at a silent worker. Work that is stuck can be tried again once the cause is gone. */
export function Standstill({ work, kind }: { work: TaskView | PlanView; kind: 'silent' | 'stuck' }): ReactNode {
  const { needs: copy } = useCopy()
  const action = useAction()
  const worker = 'worker' in work && work.worker
  const retry = (): void => action.send('retry', { taskId: work.id, version: work.version })
  const actions = (
    <>
      {'reviews' in work && work.reviews ? <SkipReview work={work} action={action} /> : <ReviewButton id={work.id} />}
      {kind === 'stuck' && (
        <ActionButton variant="primary" disabled={action.busy} onClick={retry}>
          {copy.retry}
        </ActionButton>
      )}
    </>
  )
  return (
    <NeedRow kind={copy[kind]} subject={<WorkName {...work} />} actions={actions} error={action.error}>
      <Why reason={work.note} />
      {worker && (
        <div className="cs-row">
          <SessionLink id={worker} />
        </div>
      )}
    </NeedRow>
  )
}
