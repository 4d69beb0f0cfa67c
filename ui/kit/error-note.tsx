import type { ReactNode } from 'react'
import type { Copy } from '../copy/en.ts'
import { useCopy } from '../state/app.ts'
import { Refused } from '../state/call.ts'
import { visible } from './text.tsx'

export function explain(error: unknown, copy: Copy): string {
  if (!(error instanceof Refused)) return copy.noAnswer
  const { reason } = error.failure
  return visible(reason ? copy.say(reason) : error.message)
}

export function ErrorNote({ error }: { error: unknown }): ReactNode {
  const copy = useCopy()
  if (error === undefined) return null
  return (
    <p className="cs-error" role="alert">
      {explain(error, copy)}
    </p>
  )
}
