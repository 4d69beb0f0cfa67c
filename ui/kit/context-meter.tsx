import type { ReactNode } from 'react'
import type { ContextUse } from '../../src/protocol/views.ts'
import { useCopy } from '../state/app.ts'
import { compact } from './amounts.tsx'

export function ContextMeter({ use, spelledOut = false }: { use: ContextUse; spelledOut?: boolean }): ReactNode {
  const copy = useCopy()
  const tokens = compact(use.tokens)
  if (!use.window) return <span className="cs-meter">{copy.context.tokens(tokens)}</span>
  const percent = Math.min(100, Math.round((100 * use.tokens) / use.window))
  const amount = copy.context.of(tokens, compact(use.window))
  return (
    <span className="cs-meter" title={`${copy.context.label}: ${amount}`}>
      <span className="cs-meter-bar" role="meter" aria-label={copy.context.label} aria-valuenow={percent}>
        <span style={{ width: `${percent}%` }} />
      </span>
      {percent}%{spelledOut && ` · ${amount}`}
    </span>
  )
}
