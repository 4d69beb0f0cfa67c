import type { ReactNode } from 'react'
import { Tooltip } from '../host/primitives.ts'
import { hasProblems } from '../kit/problems.tsx'
import { useApp, useCopy, useFeed, useStore } from '../state/app.ts'
import { needsOf } from '../state/needs.ts'
import { BoardDialog } from './board-dialog.tsx'
import { BoardIcon } from './board-icon.tsx'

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
