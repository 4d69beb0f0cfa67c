import type { ReactNode } from 'react'
import type { ClaimView } from '../../src/protocol/views.ts'
import { matches } from '../../src/util/text.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Code, Words } from '../kit/text.tsx'
import { useAction } from '../state/actions.ts'
import { useCopy, useSection, useTitles } from '../state/app.ts'
import { Capped } from './lists.tsx'

const CLAIMS_SHOWN = 6

function Claim({ sessionId, path, name, kind, purpose, waiters }: ClaimView): ReactNode {
  const { claims: copy } = useCopy()
  const action = useAction()
  return (
    <li className="cs-claim">
      <div className="cs-row">
        <div className="cs-grow">
          <Code>{name}</Code>
        </div>
        <ActionButton disabled={action.busy} onClick={() => action.send('release-claim', { sessionId, path })}>
          {copy.release}
        </ActionButton>
      </div>
      <div className="cs-row cs-wrap cs-facts">
        <SessionLink id={sessionId} />
        <Words>{purpose ?? copy.kinds[kind]}</Words>
      </div>
      {waiters.length > 0 && (
        <div className="cs-row cs-wrap cs-facts">
          <span data-tone="warning">{copy.waiting}</span>
          {[...new Set(waiters)].map(id => (
            <SessionLink key={id} id={id} />
          ))}
        </div>
      )}
      <ErrorNote error={action.error} />
    </li>
  )
}

/** The claims that keep another session waiting come first. */
export function Claims({ query }: { query: string }): ReactNode {
  const { claims: copy } = useCopy()
  const titleOf = useTitles()
  const claims = (useSection('claims') ?? [])
    .filter(claim =>
      matches(query, claim.name, claim.purpose, claim.sessionId, ...[claim.sessionId, ...claim.waiters].map(titleOf)),
    )
    .sort((a, b) => b.waiters.length - a.waiters.length)
  if (claims.length === 0) return null
  return (
    <section className="cs-stack" aria-label={copy.title}>
      <header className="cs-row cs-section-head">
        <h3>{copy.title}</h3>
        <span className="cs-faint">{claims.length}</span>
      </header>
      <div className="cs-panel">
        <Capped first={CLAIMS_SHOWN}>
          {claims.map(claim => (
            <Claim key={`${claim.sessionId} ${claim.path}`} {...claim} />
          ))}
        </Capped>
      </div>
    </section>
  )
}
