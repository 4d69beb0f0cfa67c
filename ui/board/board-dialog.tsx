import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react'
import { CloseIcon, Input, SearchIcon } from '../host/primitives.ts'
import { useKeptFocus } from '../kit/focus.ts'
import { later } from '../kit/later.tsx'
import { Problems, StoodDown } from '../kit/problems.tsx'
import { OnNavigate } from '../kit/session-link.tsx'
import { useSteadyControls } from '../kit/steady.ts'
import { NeedsYou } from '../needs/needs-you.tsx'
import { Plans } from '../plans/plans.tsx'
import { useApp, useCopy, useFeed } from '../state/app.ts'
import type { BoardState } from '../state/memory.ts'
import { needsOf } from '../state/needs.ts'
import { BoardIcon } from './board-icon.tsx'
import { Claims } from './claims.tsx'
import { Gaps } from './gaps.tsx'
import { Lines } from './lines.tsx'
import { Reversible } from './reversible.tsx'
import { Since } from './since.tsx'
import { Tasks } from './tasks.tsx'
import { Tryouts } from './tryouts.tsx'

const Review = later(async () => (await import('../review/review.tsx')).Review)

function Content({ query }: { query: string }): ReactNode {
  const { board: copy, loading } = useCopy()
  const link = useFeed(state => state.link)
  const works = useFeed(({ sections }) => sections.lines !== undefined)
  const empty = useFeed(
    ({ sections }) =>
      !sections.lines?.length &&
      !sections.tasks?.length &&
      !sections.claims?.length &&
      !sections.tryouts?.length &&
      !sections.changes?.reversible.length &&
      needsOf(sections).length === 0,
  )
  if (link === 'loading') return <p className="cs-empty">{loading}</p>
  if (!works || (empty && link === 'offline')) return null
  if (empty) {
    return (
      <div className="cs-empty">
        <BoardIcon size={32} />
        <strong>{copy.empty}</strong>
        <p>{copy.emptyHint}</p>
      </div>
    )
  }
  return (
    <div className="cs-board-content" data-stale={link === 'offline'}>
      <Since />
      <NeedsYou />
      <Plans query={query} />
      <Tryouts />
      <div className="cs-columns">
        <div className="cs-column">
          <Lines query={query} />
          <Claims query={query} />
          <Reversible />
          <Gaps />
        </div>
        <Tasks query={query} />
      </div>
    </div>
  )
}

/**
 * The board uses the browser's own dialog, because DSH's neither keeps the keyboard's focus inside nor gives it back.
 */
export function BoardDialog({ review, isReviewOnly }: BoardState): ReactNode {
  const { board: copy, review: reviewCopy, close: closeLabel } = useCopy()
  const { board } = useApp().memory
  const dialog = useSteadyControls<HTMLDialogElement>()
  useKeptFocus(dialog)
  const body = useRef<HTMLDivElement>(null)
  const [query, setQuery] = useState('')
  // The state changes at once, because the dialog's `close` event comes late and would undo a key press that reopens
  // the board.
  const close = useCallback(() => {
    dialog.current?.close()
    board.set(undefined)
  }, [board, dialog])
  const leaveReview = isReviewOnly ? close : (): void => board.set({})
  useEffect(() => dialog.current?.showModal(), [dialog])
  useEffect(() => body.current?.focus(), [review])
  useEffect(() => Review.preload(), [])

  // The focus can be outside the dialog for a moment, when the button that had it is gone or disabled.
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!review || event.key !== 'Escape' || event.isComposing) return
      event.preventDefault()
      event.stopPropagation()
      if (event.repeat) return
      // A person who is writing means to leave only their text box.
      const writing =
        event.target instanceof Element && event.target.closest('textarea, input:not([type=checkbox], [type=radio])')
      if (writing) (writing.closest<HTMLElement>('[tabindex="-1"]') ?? dialog.current)?.focus({ preventScroll: true })
      else leaveReview()
    }
    window.addEventListener('keydown', onKeyDown, true)
    return () => window.removeEventListener('keydown', onKeyDown, true)
  })
  const closer = (
    <button type="button" className="cs-icon-button" aria-label={closeLabel} onClick={close}>
      <CloseIcon size={14} />
    </button>
  )
  return (
    <dialog
      ref={dialog}
      className="cs cs-board cs-steadied"
      data-review={review !== undefined}
      aria-label={review ? reviewCopy.title : copy.title}
      onCancel={close}
      onClose={() => board.set(undefined)}
      onMouseDown={event => event.target === event.currentTarget && close()}
    >
      <OnNavigate.Provider value={close}>
        {review && (
          <Review key={review.id} subject={review} onBack={isReviewOnly ? undefined : leaveReview} closer={closer} />
        )}
        {!isReviewOnly && (
          <div className="cs-board-page" hidden={review !== undefined}>
            <header className="cs-board-head">
              <h2>{copy.title}</h2>
              <Input
                className="cs-input"
                icon={<SearchIcon size={14} />}
                aria-label={copy.filter}
                placeholder={copy.filter}
                value={query}
                onChange={event => setQuery(event.target.value)}
              />
              {closer}
            </header>
            <div ref={body} className="cs-board-body" tabIndex={-1}>
              <Problems />
              <StoodDown />
              <Content query={query} />
            </div>
          </div>
        )}
      </OnNavigate.Provider>
    </dialog>
  )
}
