import type { ReactNode } from 'react'
import { useNow } from '../kit/amounts.tsx'
import { useCopy } from '../state/app.ts'

const TICK_MS = 20_000

export function Ago({ time }: { time: number }): ReactNode {
  const copy = useCopy()
  const now = useNow(TICK_MS)
  const date = new Date(time)
  return (
    <time className="cs-faint cs-fixed" dateTime={date.toISOString()} title={date.toLocaleString(copy.locale)}>
      {copy.ago(Math.max(0, Math.floor((now - time) / 60_000)))}
    </time>
  )
}
