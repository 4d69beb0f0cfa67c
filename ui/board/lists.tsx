/** This file keeps the board's lists short, however much work there is. */
import { type ReactNode, useState } from 'react'
import { useCopy } from '../state/app.ts'

const MORE_AT_ONCE = 50

/** Shows the first rows and a button for more. A row that is not shown is never rendered. */
export function Capped({ first, children }: { first: number; children: readonly ReactNode[] }): ReactNode {
  const { board: copy } = useCopy()
  const [added, setAdded] = useState(0)
  const shown = first + added
  const hidden = children.length - shown
  return (
    <>
      <ul className="cs-rows">{children.slice(0, shown)}</ul>
      {hidden > 0 && (
        <button type="button" className="cs-more cs-rows-more" onClick={() => setAdded(added + MORE_AT_ONCE)}>
          {copy.showMore(Math.min(hidden, MORE_AT_ONCE), hidden)}
        </button>
      )}
    </>
  )
}
