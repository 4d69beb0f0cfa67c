import { type ReactNode, useEffect, useState } from 'react'
import { unseal } from '../../src/protocol/unseal.ts'
import type { ContextUse } from '../../src/protocol/views.ts'
import { HandoffPackage } from '../cards/handoff-package.tsx'
import type { SessionProps } from '../host/port.ts'
import { HandoffIcon, Input } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ContextMeter } from '../kit/context-meter.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Fold } from '../kit/fold.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Strip } from '../kit/strip.tsx'
import { FullText } from '../kit/text.tsx'
import { useAction, useQuery } from '../state/actions.ts'
import { useApp, useCanOpen, useCopy, useFeed, useSection, useUnsentText, useStore } from '../state/app.ts'
import { openWithDraft } from '../state/drafts.ts'

const TYPING_PAUSE_MS = 250

interface OfferProps extends SessionProps {
  readonly use: ContextUse
}

function Preview({ sessionId, use, next }: OfferProps & { next: string }): ReactNode {
  const copy = useCopy()
  const [typed, setTyped] = useState(next)
  useEffect(() => {
    const timer = setTimeout(() => setTyped(next), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [next])
  const { value, error, stale } = useQuery('handoff-preview', { sessionId, next: typed }, use.tokens)
  const mail = unseal(value ?? '')
  if (error) return <ErrorNote error={error} />
  return (
    <div className="cs-stack cs-preview" tabIndex={0} aria-busy={stale || typed !== next}>
      {mail ? <HandoffPackage mail={mail} text={value ?? ''} /> : <FullText>{value ?? copy.loading}</FullText>}
    </div>
  )
}

function Offer({ sessionId, use }: OfferProps): ReactNode {
  const { handoff: copy } = useCopy()
  const action = useAction()
  const [next, setNext] = useUnsentText(`next ${sessionId}`)
  const handOff = (): void => action.send('handoff', { sessionId, next })
  return (
    <Strip icon={<HandoffIcon size={14} />} title={copy.due} actions={<ContextMeter use={use} spelledOut />}>
      <p className="cs-soft cs-optional">{copy.explanation}</p>
      <div className="cs-row cs-wrap">
        <Input
          className="cs-lead cs-input"
          aria-label={copy.next}
          placeholder={copy.next}
          value={next}
          disabled={action.busy}
          onChange={event => {
            setNext(event.target.value)
            action.clearError()
          }}
          onKeyDown={event => event.key === 'Enter' && !event.nativeEvent.isComposing && handOff()}
        />
        <div className="cs-actions">
          <ActionButton
            variant="ghost"
            disabled={action.busy}
            onClick={() => action.send('handoff-decline', { sessionId })}
          >
            {copy.notNow}
          </ActionButton>
          <ActionButton variant="primary" disabled={action.busy} onClick={handOff}>
            {copy.handOff}
          </ActionButton>
        </div>
      </div>
      <ErrorNote error={action.error} />
      <Fold label={copy.preview}>
        <Preview sessionId={sessionId} use={use} next={next} />
      </Fold>
    </Strip>
  )
}

function Moved({ sessionId, successor }: SessionProps & { successor: string }): ReactNode {
  const app = useApp()
  const { handoff: copy } = useCopy()
  const composer = useStore(app.page.composer)
  const { draft = '', setDraft } = typeof composer === 'object' && composer.sessionId === sessionId ? composer : {}
  const canOpen = useCanOpen(successor)
  const mover = setDraft && canOpen && draft.trim() && (
    <ActionButton
      variant="primary"
      onClick={() => {
        setDraft('')
        openWithDraft(app, successor, draft)
      }}
    >
      {copy.moveDraft}
    </ActionButton>
  )
  return (
    <Strip icon={<HandoffIcon size={14} />} title={copy.movedTo} aside={<SessionLink id={successor} />} actions={mover}>
      <p className="cs-soft">{copy.movedHint}</p>
    </Strip>
  )
}

/** The offer waits while the Continue strip shows, since the two together would cover a small window. */
export function HandoffStrip({ sessionId }: SessionProps): ReactNode {
  const use = useSection('offers')?.[sessionId]
  const successor = useSection('handoffs')?.find(({ from, current }) => from === sessionId && current)?.current
  const isCutOff = useFeed(({ sections }) =>
    sections.interruptions?.some(each => each.sessionId === sessionId && each.cut),
  )
  if (successor) return <Moved sessionId={sessionId} successor={successor} />
  return use && !isCutOff ? <Offer sessionId={sessionId} use={use} /> : null
}
