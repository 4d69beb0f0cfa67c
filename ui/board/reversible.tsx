import type { ReactNode } from 'react'
import type { ReversibleView } from '../../src/protocol/views.ts'
import { Fold } from '../kit/fold.tsx'
import { Code, literal } from '../kit/text.tsx'
import { TakeBack } from '../review/take-back.tsx'
import { useCopy, useFeed } from '../state/app.ts'
import { Ago } from './ago.tsx'
import { Capped } from './lists.tsx'

const SHOWN = 10

function Row({ action, kind, at, root, files: { names, more } }: ReversibleView): ReactNode {
  const { undo, losses } = useCopy()
  const details = (
    <div className="cs-row cs-wrap cs-facts" title={root}>
      <Ago time={at} />
      {names.map((name, index) => (
        <Code key={index}>{literal(name)}</Code>
      ))}
      {more > 0 && <span>+{more}</span>}
    </div>
  )
  return (
    <li className="cs-loss">
      <TakeBack action={action} details={details}>
        {(kind === 'undo' ? undo.done : losses.restored)(names.length + more)}
      </TakeBack>
    </li>
  )
}

/** Lists the restores and undos that are still on record, so that the way back outlasts the page. */
export function Reversible(): ReactNode {
  const { undo: copy } = useCopy()
  const all = useFeed(({ sections }) => sections.changes?.reversible) ?? []
  if (all.length === 0) return null
  return (
    <Fold label={copy.reversible(all.length)}>
      <Capped first={SHOWN}>
        {all.map(each => (
          <Row key={each.action} {...each} />
        ))}
      </Capped>
    </Fold>
  )
}
