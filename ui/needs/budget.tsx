import type { ReactNode } from 'react'
import type { WorkView } from '../../src/protocol/views.ts'
import { dollars } from '../../src/util/text.ts'
import { Input } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { SkipReview } from '../kit/reviewer.tsx'
import { WorkName } from '../kit/work.tsx'
import { useSpent } from '../plans/progress.tsx'
import { parseCount, parseDollars } from '../settings/numbers.ts'
import { useAction } from '../state/actions.ts'
import { useCopy, useFeed, useRemembered } from '../state/app.ts'
import { Refused } from '../state/call.ts'
import { NeedRow, Why } from './need.tsx'

/** This row raises the budget that holds work up, which is in tokens or in US dollars. */
export function Budget({ work }: { work: WorkView }): ReactNode {
  const { needs: copy } = useCopy()
  const action = useAction()
  const { id: taskId, version, note } = work
  const { budget: old = 0, isCost = false } = note?.code === 'budget-spent' ? note.params : {}
  const [tokens, cost] = [useSpent(taskId), useFeed(({ sections }) => sections.bills?.[taskId]?.cost)]
  const spent = isCost ? cost : tokens
  // Requests that are still out can add to what is spent, so the suggestion follows until the person types.
  const [edited, setTyped] = useRemembered<string | undefined>(`budget ${taskId} ${old}`, undefined)
  const suggestion = spent === undefined ? 0 : 2 * Math.max(old, spent)
  const typed = edited ?? suggestion.toLocaleString('en', { maximumSignificantDigits: 2 })
  function raise(): void {
    const budget = (isCost ? parseDollars : parseCount)(typed)
    const error = isCost ? copy.wrongCostBudget(dollars(spent ?? old)) : copy.wrongBudget(tokens)
    if (budget === undefined || (budget > 0 && budget <= (spent ?? 0)))
      action.attempt(() => Promise.reject(new Refused({ error })))
    else action.send('set-budget', { taskId, version, ...(isCost ? { costBudget: budget } : { budget }) })
  }
  const raiser = (
    <>
      {work.reviewer?.state !== 'due' && <SkipReview work={work} action={action} />}
      <ActionButton variant="primary" disabled={action.busy} onClick={raise}>
        {copy.raise}
      </ActionButton>
    </>
  )
  return (
    <NeedRow kind={copy.budget} subject={<WorkName {...work} />} actions={raiser} error={action.error}>
      {spent === undefined ? (
        <Why reason={note} />
      ) : (
        <p className="cs-soft">{isCost ? copy.costSpent(dollars(spent), dollars(old)) : copy.spent(spent, old)}</p>
      )}
      <label className="cs-row cs-wrap">
        {isCost ? copy.newCostBudget : copy.newBudget}
        <Input
          className="cs-input cs-amount"
          value={typed}
          onChange={event => setTyped(event.target.value)}
          onKeyDown={event => event.key === 'Enter' && !event.nativeEvent.isComposing && raise()}
        />
      </label>
    </NeedRow>
  )
}
