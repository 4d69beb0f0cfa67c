import { type ReactNode, useCallback, useState } from 'react'
import { Tooltip } from '../host/primitives.ts'
import { hasProblems } from '../kit/problems.tsx'
import { useCopy, useFeed } from '../state/app.ts'
import { BoardDialog } from './board-dialog.tsx'
import { BoardIcon } from './board-icon.tsx'
import { countNeeds } from './needs-you.tsx'

/** The button stands at the foot of the sidebar, because every page has that, either wide or as a rail. */
export function BoardButton({ wide }: { wide: boolean }): ReactNode {
  const { board: copy } = useCopy()
  const [open, setOpen] = useState(false)
  const onClosed = useCallback(() => setOpen(false), [])
  const count = useFeed(({ link, sections }) => (link === 'online' ? countNeeds(sections) : 0))
  const troubled = useFeed(hasProblems)
  const label = count > 0 ? copy.withCount(count) : troubled ? copy.withProblem : copy.title
  return (
    <>
      <Tooltip label={label} disabled={wide || open}>
        <button
          type="button"
          className="cs cs-board-button"
          data-wide={wide}
          aria-label={label}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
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
      {open && <BoardDialog onClosed={onClosed} />}
    </>
  )
}
