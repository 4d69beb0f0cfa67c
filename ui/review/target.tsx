import type { ReactNode } from 'react'
import { visible } from '../kit/text.tsx'
import { useQuery } from '../state/actions.ts'
import { useCopy } from '../state/app.ts'

interface Props {
  readonly taskId: string
  readonly target: string
  readonly busy: boolean
  readonly onChoose: (branch: string) => void
}

/** Lets the person choose the branch that the work goes to, where the repository has another. */
export function Target({ taskId, target, busy, onChoose }: Props): ReactNode {
  const { delivery: copy } = useCopy()
  const branches = [...new Set([target, ...(useQuery('branches', { taskId }, target).value ?? [])])]
  if (branches.length < 2) return null
  return (
    <label className="cs-row cs-target">
      <span className="cs-fixed cs-soft">{copy.target}</span>
      <select className="cs-select" value={target} disabled={busy} onChange={event => onChoose(event.target.value)}>
        {branches.map(branch => (
          <option key={branch} value={branch}>
            {visible(branch)}
          </option>
        ))}
      </select>
    </label>
  )
}
