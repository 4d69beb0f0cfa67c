/** Keeps what the sessions in a task's checkout write inside it, also where no sandbox does. */
import * as v from 'valibot'
import { intentOf } from '../../changes/intent.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { LiveSession } from '../../host/port.ts'
import type { Rule } from '../../sessions/calls.ts'
import { isWithin } from '../../util/paths.ts'
import { inertJson } from '../../util/text.ts'
import { type Place, placeAt } from '../model/places.ts'
import { profileIn } from '../../checkouts/bay.ts'
import { neighboursOf } from '../../checkouts/neighbours.ts'
import { OWN_PYTHON, takesPersonsPython } from '../../checkouts/python.ts'
import type { Using } from '../parts.ts'

const Command = v.object({ command: v.string() })

/** A subagent belongs to the checkout of the session that it works for, wherever it has moved. */
export function placeFor({ host, ledger }: Using<'host' | 'ledger'>, session: LiveSession): Place | undefined {
  return placeAt(ledger.data, (host.live(session.rootId) ?? session).header.cwd)
}

/** Gives the script that points a session's package managers at the caches of its checkout. */
export function profileFor(parts: Using<'host' | 'ledger'>, session: LiveSession): string | undefined {
  const { cwd = '/' } = (parts.host.live(session.rootId) ?? session).header
  const tried = parts.ledger.data.tryouts?.find(({ checkout }) => checkout && isWithin(checkout.path, cwd))
  const bay = (placeFor(parts, session)?.work ?? tried)?.checkout?.bay
  return bay && entryAt(`${profileIn(bay)}.sh`) ? profileIn(bay) : undefined
}

export function stayInCheckout(parts: Using<'host' | 'ledger'>): Rule {
  return async ({ tool, args, caller }) => {
    const { plan, work } = placeFor(parts, caller.session) ?? {}
    if (!plan || !work?.checkout || caller.cwd === undefined) return undefined
    if (v.is(Command, args) && takesPersonsPython(args.command))
      return { kind: 'deny', reason: `Nothing was run. ${OWN_PYTHON}` }
    const { writes, riskyGit } = await intentOf({ tool, args, caller })
    const [own, persons] = [work.checkout.path, [plan.repository, ...neighboursOf(work.checkout.bay)]]
    const outside = [...writes.map(area => area.path), ...riskyGit.map(call => call.checkout)].find(
      path => !isWithin(own, path) && persons.some(folder => isWithin(folder, path)),
    )
    if (outside === undefined) return undefined
    const reason =
      `Nothing was changed: ${inertJson(outside)} is in the person's own ${isWithin(plan.repository, outside) ? 'checkout' : 'folder beside the repository'}. ` +
      `Only what you change in your worktree, ${own}, is merged.`
    return { kind: 'deny', reason }
  }
}
