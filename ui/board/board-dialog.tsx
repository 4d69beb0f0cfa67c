import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react'
import { CloseIcon, Input, SearchIcon } from '../host/primitives.ts'
import { Problems, StoodDown } from '../kit/problems.tsx'
import { OnNavigate } from '../kit/session-link.tsx'
import { useCopy, useFeed } from '../state/app.ts'
import { BoardIcon } from './board-icon.tsx'
import { Claims } from './claims.tsx'
import { Lines } from './lines.tsx'
import { countNeeds, NeedsYou } from './needs-you.tsx'
import { Tasks } from './tasks.tsx'

function Content({ query }: { query: string }): ReactNode {
  const { board: copy, loading } = useCopy()
  const link = useFeed(state => state.link)
  const works = useFeed(({ sections }) => sections.lines !== undefined)
  const empty = useFeed(
    ({ sections }) =>
      !sections.lines?.length && !sections.tasks?.length && !sections.claims?.length && countNeeds(sections) === 0,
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
      <NeedsYou />
      <div className="cs-columns">
        <div className="cs-column">
          <Lines query={query} />
          <Claims query={query} />
        </div>
        <Tasks query={query} />
      </div>
    </div>
  )
}

/**
 * The board uses the browser's own dialog, because DSH's neither keeps the keyboard's focus inside nor gives it back.
 */
export function BoardDialog({ onClosed }: { onClosed: () => void }): ReactNode {
  const { board: copy, close: closeLabel } = useCopy()
  const dialog = useRef<HTMLDialogElement>(null)
  const body = useRef<HTMLDivElement>(null)
  const [query, setQuery] = useState('')
  // `onClosed` is called at once, because the dialog's `close` event comes late and would undo a key press that reopens
  // the board.
  const close = useCallback(() => {
    dialog.current?.close()
    onClosed()
  }, [onClosed])
  useEffect(() => {
    dialog.current?.showModal()
    body.current?.focus()
  }, [])
  return (
    <dialog
      ref={dialog}
      className="cs cs-board"
      aria-label={copy.title}
      onCancel={close}
      onClose={onClosed}
      onMouseDown={event => event.target === event.currentTarget && close()}
    >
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
        <button type="button" className="cs-icon-button" aria-label={closeLabel} onClick={close}>
          <CloseIcon size={14} />
        </button>
      </header>
      <div ref={body} className="cs-board-body" tabIndex={-1}>
        <OnNavigate.Provider value={close}>
          <Problems />
          <StoodDown />
          <Content query={query} />
        </OnNavigate.Provider>
      </div>
    </dialog>
  )
}
