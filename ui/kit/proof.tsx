/** These pieces say what was proved of a task, in words that claim no more than was shown. */
import type { ReactNode } from 'react'
import type { ProofLabel, TaskView } from '../../src/protocol/views.ts'
import { useCopy } from '../state/app.ts'
import { Tag, type Tone } from './status.tsx'
import { Words } from './text.tsx'

const TONES: Record<ProofLabel, Tone> = { proved: 'done', exercised: 'quiet', none: 'warning', 'not-needed': 'quiet' }

export type Proved = Pick<TaskView, 'id' | 'title' | 'proof'> & Partial<Pick<TaskView, 'kind'>>

export function ProofTags({ proof, kind = 'change' }: Omit<Proved, 'id' | 'title'>): ReactNode {
  const { proof: copy } = useCopy()
  return (
    <>
      {kind !== 'change' && <Tag>{copy.kinds[kind]}</Tag>}
      {proof && <Tag tone={TONES[proof]}>{copy.of(proof)}</Tag>}
    </>
  )
}

export function Proofs({ tasks }: { tasks: readonly Proved[] }): ReactNode {
  const { proof: copy } = useCopy()
  if (tasks.length === 0) return null
  return (
    <ul className="cs-proofs" aria-label={copy.title}>
      {tasks.map(task => (
        <li key={task.id} className="cs-row cs-wrap">
          <span className="cs-name">
            <Words>{task.title}</Words>
          </span>
          <ProofTags {...task} />
          {!task.proof && task.kind !== 'research' && <Tag>{copy.absent}</Tag>}
        </li>
      ))}
    </ul>
  )
}
