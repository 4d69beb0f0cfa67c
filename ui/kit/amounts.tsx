import { type ReactNode, useEffect, useState } from 'react'

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

export function compact(count: number): string {
  return COMPACT.format(count)
}

/** Gives the time, and draws the component again at this interval. Without one, the time stands still. */
export function useNow(everyMs: number | undefined): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = everyMs && setInterval(() => setNow(Date.now()), everyMs)
    return () => clearInterval(timer)
  }, [everyMs])
  return now
}

export function LineCounts({
  added,
  removed,
}: {
  added?: number | undefined
  removed?: number | undefined
}): ReactNode {
  return (
    <span className="cs-counts">
      {Boolean(added) && <span data-tone="done">+{added?.toLocaleString('en')}</span>}
      {Boolean(removed) && <span data-tone="error">−{removed?.toLocaleString('en')}</span>}
    </span>
  )
}
