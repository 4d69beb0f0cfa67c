import { type ReactNode, useMemo } from 'react'
import { unseal } from '../../src/protocol/unseal.ts'
import type { MessageProps } from '../host/port.ts'
import { InfoIcon } from '../host/primitives.ts'
import { Fold } from '../kit/fold.tsx'
import { FullText, Words } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import { MailCard } from './mail-card.tsx'

function Notice({ text, summary }: MessageProps): ReactNode {
  const { cards: copy } = useCopy()
  return (
    <article className="cs cs-card" aria-label={copy.notice}>
      <header className="cs-row cs-wrap">
        <InfoIcon />
        <span className="cs-soft cs-fixed">{copy.notice}</span>
        {summary && <Words>{summary}</Words>}
      </header>
      <Fold label={copy.package.exact} startsOpen={!summary}>
        <FullText>{text}</FullText>
      </Fold>
    </article>
  )
}

/**
 * This card shows another agent's mail, or else the plugin's own notice. Mail that an edit in the queue has broken
 * shows as text.
 */
export function MessageCard(message: MessageProps): ReactNode {
  const { text } = message
  const mail = useMemo(() => unseal(text), [text])
  return mail ? <MailCard mail={mail} text={text} /> : <Notice {...message} />
}
