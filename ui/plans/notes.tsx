/** A plan's notes, as the board and a worker's conversation show them, and the way to add one. */
import type { ReactNode } from 'react'
import type { SharedNote } from '../../src/protocol/shared.ts'
import { Prose, Words } from '../kit/text.tsx'
import { useQuery } from '../state/actions.ts'
import { useApp, useCopy, useFeed, useRemembered } from '../state/app.ts'
import { call } from '../state/call.ts'

export function NoteList({ notes }: { notes: readonly SharedNote[] }): ReactNode {
  const { plans: copy } = useCopy()
  return notes.map(({ id, task, person_answered: question, text }) => (
    <div key={id} className="cs-note">
      <div className="cs-label">
        <Words>{question === undefined ? copy.noteFrom(task) : copy.yourAnswerTo(task)}</Words>
      </div>
      {question && (
        <div className="cs-faint">
          <Prose>{question}</Prose>
        </div>
      )}
      <Prose>{text}</Prose>
    </div>
  ))
}

export function useNoteCount(planId: string): number {
  return useFeed(({ sections }) => sections.notes?.[planId] ?? 0)
}

export function Notes({ planId }: { planId: string }): ReactNode {
  const { plans: copy } = useCopy()
  const count = useNoteCount(planId)
  const { value: notes } = useQuery('notes', count > 0 ? { taskId: planId } : null, count)
  return (
    notes && (
      <section className="cs-status-group" aria-label={copy.notes}>
        <h5>{copy.notes}</h5>
        <div className="cs-stack cs-plan-part">
          <NoteList notes={notes} />
        </div>
      </section>
    )
  )
}

interface Sharing {
  /** The tick is missing unless the session is a worker of a plan. */
  readonly tick: ReactNode
  /** Call this once the worker has the answer. It does nothing without the tick. */
  share(question: string, answer: string): Promise<void>
}

/** `about` tells one question from the next, so that a tick does not outlast its question. */
export function useSharing(sessionId: string | undefined, about: string): Sharing {
  const [{ page }, { plans: copy }] = [useApp(), useCopy()]
  const [isTicked, setTicked] = useRemembered(`share ${about}`, false)
  const isInPlan = useFeed(({ sections: { tasks = [], plans = [] } }) => {
    const task = tasks.find(({ worker, plan, reviews }) => worker === sessionId && plan && !reviews)
    return plans.some(({ id, open }) => open && id === task?.plan)
  })
  return {
    tick: isInPlan && (
      <label className="cs-choice">
        <input type="checkbox" checked={isTicked} onChange={() => setTicked(!isTicked)} />
        {copy.shareAnswer}
      </label>
    ),
    async share(question, answer) {
      if (isInPlan && isTicked && sessionId && answer) await call(page, 'share-answer', { sessionId, question, answer })
    },
  }
}
