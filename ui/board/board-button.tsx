import type { ReactNode } from 'react'
import { FEATURE_NAMES } from '../../src/protocol/names.ts'
import { Tooltip } from '../host/primitives.ts'
import { later } from '../kit/later.tsx'
import { useApp, useCopy, useFeed, useStore } from '../state/app.ts'
import type { FeedState } from '../state/feed.ts'
import { needsOf } from '../state/needs.ts'
import { BoardIcon } from './board-icon.tsx'

function Unloaded({ children }: { children: ReactNode }): ReactNode {
  const { board } = useApp().memory
  const close = (): void => board.set(undefined)
  return (
    <dialog
      ref={dialog => void (dialog && !dialog.open && dialog.showModal())}
      className="cs cs-board"
      onClose={close}
      onMouseDown={event => event.target === event.currentTarget && close()}
    >
      {children}
    </dialog>
  )
}

const BoardDialog = later(async () => (await import('../surfaces.ts')).BoardDialog, Unloaded)

function hasProblems({ link, sections: { health, settings } }: FeedState): boolean {
  const standsDown = FEATURE_NAMES.some(feature => settings?.unmet[feature]?.length)
  return link === 'offline' || standsDown || Boolean(health?.fault || health?.recent.length || settings?.wrong.length)
}

/** The button stands at the foot of the sidebar, because every page has that, either wide or as a rail. */
export function BoardButton({ wide }: { wide: boolean }): ReactNode {
  const { board: copy } = useCopy()
  const { board } = useApp().memory
  const state = useStore(board)
  const count = useFeed(({ link, sections }) => (link === 'online' ? needsOf(sections).length : 0))
  const troubled = useFeed(hasProblems)
  const label = count > 0 ? copy.withCount(count) : troubled ? copy.withProblem : copy.title
  return (
    <>
      <Tooltip label={label} disabled={wide || state !== undefined}>
        <button
          type="button"
          className="cs cs-board-button"
          data-wide={wide}
          aria-label={label}
          aria-haspopup="dialog"
          onPointerEnter={BoardDialog.preload}
          onFocus={BoardDialog.preload}
          onClick={() => board.set({})}
        >
          <BoardIcon size={wide ? 16 : 18} />
          {wide && <span className="cs-grow">{copy.title}</span>}
          {(count > 0 || troubled) && (
            <span className="cs-badge" data-tone={count > 0 ? 'warning' : 'error'}>
              {count > 99 ? '99+' : count || '!'}
            </span>
          )}
        </button>
      </Tooltip>
      {state && <BoardDialog {...state} />}
    </>
  )
}
