/** These rows are for uncommitted work that another session overwrote or deleted. */
import { type ReactNode, useState } from 'react'
import type { ClashView, LossGroup, LossView } from '../../src/protocol/views.ts'
import { Ago } from '../board/ago.tsx'
import { Capped } from '../board/lists.tsx'
import { ActionButton } from '../kit/action-button.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Tag } from '../kit/status.tsx'
import { Code } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useFeed, useRemembered } from '../state/app.ts'
import { call, Refused } from '../state/call.ts'
import { TakeBack } from '../review/take-back.tsx'
import { Clash } from './clash.tsx'
import { NeedRow } from './need.tsx'

const FILES_SHOWN = 5

interface LastRestore {
  readonly action: string
  readonly files: number
}

function useRestored(): ReturnType<typeof useRemembered<LastRestore | undefined>> {
  return useRemembered<LastRestore | undefined>('restored', undefined)
}

/** A restored file leaves the list, so this line confirms the last restore for as long as that stands. */
export function Restored(): ReactNode {
  const { losses: copy } = useCopy()
  const [last, setLast] = useRestored()
  const stands = useFeed(({ sections }) => sections.changes?.reversible.some(({ action }) => action === last?.action))
  return (
    last &&
    stands && (
      <TakeBack key={last.action} action={last.action} onClose={() => setLast(undefined)}>
        {copy.restored(last.files)}
      </TakeBack>
    )
  )
}

function Names({ ids }: { ids: LossView['by'] }): ReactNode {
  const { losses: copy } = useCopy()
  return ids.map(id => (id ? <SessionLink key={id} id={id} /> : <span key="person">{copy.you}</span>))
}

export function Losses({ group: { listed: losses, count, restorable } }: { group: LossGroup }): ReactNode {
  const { page } = useApp()
  const { losses: copy, dismiss } = useCopy()
  const action = useAction()
  const [, setRestored] = useRestored()
  const [clashes, setClashes] = useState<Readonly<Record<number, ClashView | undefined>>>({})
  const [first] = losses
  if (!first) return null

  const showClash = (id: number, clash: ClashView | undefined): void => setClashes(all => ({ ...all, [id]: clash }))
  function restore({ root, id }: LossView, terms: { replacing?: string; isAll?: boolean } = {}): void {
    action.attempt(async () => {
      const { action: made, files, clashes: met, refused } = await call(page, 'restore', { root, id, ...terms })
      setClashes(all => ({ ...all, [id]: undefined, ...met }))
      if (made) setRestored({ action: made, files })
      if (refused) throw new Refused({ error: '', reason: refused })
    })
  }
  function clashOf(loss: LossView): ReactNode {
    const clash = clashes[loss.id]
    return (
      clash && (
        <Clash
          path={loss.path}
          clash={clash}
          busy={action.busy}
          onReplace={() => restore(loss, { replacing: clash.present })}
          onKeep={() => showClash(loss.id, undefined)}
        />
      )
    )
  }
  const dismissAll = (): void => action.send('dismiss-loss', { root: first.root, id: first.id })
  const actions = (
    <>
      <ActionButton variant="ghost" disabled={action.busy} onClick={dismissAll}>
        {dismiss}
      </ActionButton>
      <ActionButton
        variant="primary"
        disabled={action.busy || restorable === 0}
        onClick={() => restore(first, { isAll: true })}
      >
        {action.busy ? copy.working : restorable > 1 ? copy.restoreAll(restorable) : copy.restore}
      </ActionButton>
    </>
  )
  return (
    <NeedRow
      kind={copy.title}
      tone="error"
      subject={<Names ids={first.owners} />}
      actions={actions}
      error={action.error}
    >
      <div className="cs-row cs-wrap cs-facts">
        <span className="cs-row cs-wrap">
          {first.by.length > 1 ? copy.byOneOf : copy.by}
          <Names ids={first.by} />
        </span>
        <Ago time={first.at} />
        {losses.some(({ mayBePersons }) => mayBePersons) && <span>{copy.mayBeYours}</span>}
      </div>
      <Capped first={FILES_SHOWN}>
        {losses.map(loss => (
          <li key={loss.id} className="cs-row cs-wrap cs-loss" title={loss.root}>
            <Code>{loss.path}</Code>
            <Tag>{loss.wasDeleted ? copy.deleted : copy.overwritten}</Tag>
            {!loss.canRestore && <span className="cs-faint">{copy.noCopy}</span>}
            {loss.canRestore && restorable > 1 && (
              <button type="button" className="cs-more cs-link" disabled={action.busy} onClick={() => restore(loss)}>
                {copy.restore}
              </button>
            )}
            {clashOf(loss)}
          </li>
        ))}
      </Capped>
      {count > losses.length && <p className="cs-faint">{copy.unlisted(count - losses.length)}</p>}
    </NeedRow>
  )
}
