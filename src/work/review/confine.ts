/** A reviewer reads text that other agents wrote, so it keeps to the tools that its sandbox holds, and asks nobody. */
import * as v from 'valibot'
import type { Rule } from '../../sessions/calls.ts'
import { delegates } from '../../sessions/log/side-effects.ts'
import { reviewerAt } from '../model/places.ts'
import type { Using } from '../parts.ts'

const ALLOWED =
  /^(?:submit_review|bash|pwsh|read|read_image|glob|grep|write|edit|str_replace_editor|run_code|skill|todo_write|job_\w+)$/

const Escalating = v.object({ sandbox_permissions: v.literal('danger-full-access') })

export function confineReviewers({ host, ledger }: Using<'host' | 'ledger'>): Rule {
  return ({ tool, args, caller: { session } }) => {
    if (!reviewerAt(ledger.data, (host.live(session.rootId) ?? session).header.cwd)) return undefined
    if (v.is(Escalating, args))
      return { kind: 'deny', reason: 'A reviewer stays in its sandbox. Say in your review what you could not run.' }
    if (ALLOWED.test(tool) || (delegates(tool) && tool.startsWith('subagent'))) return undefined
    return { kind: 'deny', reason: `A reviewer may not use ${tool}. Decide by yourself, and call submit_review.` }
  }
}
