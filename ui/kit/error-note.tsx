import type { ReactNode } from 'react'
import { useCopy } from '../state/app.ts'
import { Refused } from '../state/call.ts'
import { useSay } from '../state/say.ts'
import { visible } from './text.tsx'

export function useExplain(): (error: unknown) => string {
  const [{ noAnswer }, say] = [useCopy(), useSay()]
  return error => {
    if (!(error instanceof Refused)) return noAnswer
    const { reason } = error.failure
    return visible(reason ? say(reason) : error.message)
  }
}

export function ErrorNote({ error }: { error: unknown }): ReactNode {
  const explain = useExplain()
  if (error === undefined) return null
  return (
    <p className="cs-error" role="alert">
      {explain(error)}
    </p>
  )
}
