import { type ReactNode, useEffect, useState } from 'react'
import * as v from 'valibot'
import { compact } from '../kit/amounts.tsx'
import { Tag } from '../kit/status.tsx'
import { visible, Words } from '../kit/text.tsx'
import { useOpenReview } from '../kit/work.tsx'
import { useApp, useCopy } from '../state/app.ts'
import { store, stored } from '../state/memory.ts'
import { Ago } from './ago.tsx'
import { Look, lookAt, newsSince, OUTCOMES } from './news.ts'

const LAST_LOOK = 'last-look'
const NAMES_SHOWN = 5
const TONES = { failed: 'error', finished: 'done', merged: 'ongoing' } as const

/** Sums up what happened while the board was closed. It stays as it is while the board is open, so no row jumps. */
export function Since(): ReactNode {
  const { feed } = useApp()
  const { since: copy, more, context } = useCopy()
  const openReview = useOpenReview()
  const [look] = useState(() => v.parse(v.fallback(Look, { at: 0, outcomes: {}, tokens: {} }), stored(LAST_LOOK)))
  const [news] = useState(() => newsSince(look, feed.get().sections))
  useEffect(() => {
    function remember(): void {
      const { sections } = feed.get()
      if (sections.tasks) store(LAST_LOOK, lookAt(sections, Date.now()))
    }
    window.addEventListener('pagehide', remember)
    return () => {
      window.removeEventListener('pagehide', remember)
      remember()
    }
  }, [feed])
  if (!OUTCOMES.some(outcome => news[outcome])) return null
  return (
    <section className="cs-stack cs-since" aria-label={copy.title}>
      <header className="cs-row cs-wrap">
        <strong>{copy.title}</strong>
        {look.at > 0 && <Ago time={look.at} />}
        {news.tokens > 0 && <span className="cs-actions cs-faint">{context.tokens(compact(news.tokens))}</span>}
      </header>
      {OUTCOMES.map(outcome => {
        const all = news[outcome] ?? []
        return (
          all.length > 0 && (
            <p key={outcome} className="cs-row cs-wrap">
              <Tag tone={TONES[outcome]}>{copy[outcome](all.length)}</Tag>
              {all.slice(0, NAMES_SHOWN).map(({ id, title }) => (
                <button
                  key={id}
                  type="button"
                  className="cs-name cs-link"
                  title={visible(title)}
                  onClick={() => openReview?.({ kind: 'work', id })}
                >
                  <Words>{title}</Words>
                </button>
              ))}
              {all.length > NAMES_SHOWN && <span className="cs-faint">{more(all.length - NAMES_SHOWN)}</span>}
            </p>
          )
        )
      })}
    </section>
  )
}
