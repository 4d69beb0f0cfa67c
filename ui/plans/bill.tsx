import type { ReactNode } from 'react'
import type { Share } from '../../src/protocol/views.ts'
import { dollars } from '../../src/util/text.ts'
import { compact } from '../kit/amounts.tsx'
import { Words } from '../kit/text.tsx'
import { useCopy, useSection } from '../state/app.ts'

function Row({ name, tokens, cost }: Share & { name: string }): ReactNode {
  const { plans: copy, context } = useCopy()
  return (
    <tr>
      <th scope="row">
        <Words>{name}</Words>
      </th>
      <td>{context.tokens(compact(tokens))}</td>
      <td>{cost === undefined ? copy.noPrice : dollars(cost)}</td>
    </tr>
  )
}

/** Shows what a plan has used, by model. */
export function Bill({ planId }: { planId: string }): ReactNode {
  const { plans: copy } = useCopy()
  const bill = useSection('bills')?.[planId]
  if (!bill?.models.length) return null
  return (
    <section className="cs-status-group" aria-label={copy.cost}>
      <h5>{copy.cost}</h5>
      <div className="cs-stack cs-plan-part">
        <table className="cs-bill">
          <tbody>
            {bill.models.map(share => (
              <Row key={share.model} name={share.model} {...share} />
            ))}
            {bill.leader.tokens > 0 && <Row name={copy.ofLeader} {...bill.leader} />}
          </tbody>
        </table>
        <p className="cs-faint">{copy.estimate}</p>
      </div>
    </section>
  )
}
