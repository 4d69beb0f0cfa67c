/** These rows are for uncommitted work that another session overwrote or deleted. */
import type { ReactNode } from 'react'
import type { LossView } from '../../src/protocol/views.ts'
import { Ago } from '../board/ago.tsx'
import { Capped } from '../board/lists.tsx'
import { ActionButton } from '../kit/action-button.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Tag } from '../kit/status.tsx'
import { Code } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useApp, useCopy, useRemembered } from '../state/app.ts'
import { call, callEach } from '../state/call.ts'
import { TakeBack } from '../review/take-back.tsx'
import { NeedRow } from './need.tsx'

const FILES_SHOWN = 5

function useRestored(): ReturnType<typeof useRemembered<readonly string[]>> {
  return useRemembered<readonly string[]>('restored', [])
}

/** A restored file leaves the list, so this line confirms the last restore and can take it back. */
export function Restored(): ReactNode {
  const { losses: copy } = useCopy()
  const [actions, setActions] = useRestored()
  return (
    actions.length > 0 && (
      <TakeBack key={actions.join()} actions={actions} onClose={() => setActions([])}>
        {copy.restored(actions.length)}
      </TakeBack>
    )
  )
}

function Names({ ids }: { ids: LossView['by'] }): ReactNode {
  const { losses: copy } = useCopy()
  return ids.map(id => (id ? <SessionLink key={id} id={id} /> : <span key="person">{copy.you}</span>))
}

export function Losses({ losses }: { losses: readonly LossView[] }): ReactNode {
  const { page } = useApp()
  const { losses: copy, dismiss } = useCopy()
  const action = useAction()
  const [, setRestored] = useRestored()
  const [first] = losses
  if (!first) return null

  function restore(chosen: readonly LossView[]): void {
    const done: string[] = []
    const restoring = callEach(chosen, async ({ root, id }) =>
      done.push((await call(page, 'restore', { root, id })).action),
    )
    action.attempt(() => restoring.finally(() => setRestored(done)))
  }
  const restorable = losses.filter(({ canRestore }) => canRestore)
  const dismissAll = (): void =>
    action.attempt(() => callEach(losses, ({ root, id }) => call(page, 'dismiss-loss', { root, id })))
  const actions = (
    <>
      <ActionButton variant="ghost" disabled={action.busy} onClick={dismissAll}>
        {dismiss}
      </ActionButton>
      <ActionButton
        variant="primary"
        disabled={action.busy || restorable.length === 0}
        onClick={() => restore(restorable)}
      >
        {restorable.length > 1 ? copy.restoreAll(restorable.length) : copy.restore}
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
            {loss.canRestore && restorable.length > 1 && (
              <button type="button" className="cs-more cs-link" disabled={action.busy} onClick={() => restore([loss])}>
                {copy.restore}
              </button>
            )}
          </li>
        ))}
      </Capped>
    </NeedRow>
  )
}
