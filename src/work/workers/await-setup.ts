/** A worker starts before its checkout's set-up has finished. It may read meanwhile, and its other calls wait here. */
import { EventEmitter, once } from 'node:events'
import { holdsDependencies } from '../../disk/caches.ts'
import { isOpen } from '../../ledger/task.ts'
import type { GatedCall, Rule } from '../../sessions/calls.ts'
import { commandOf } from '../../sessions/log/effects.ts'
import { hasSideEffects } from '../../sessions/log/side-effects.ts'
import { roundsOf } from '../model/places.ts'
import type { Using } from '../parts.ts'
import { placeFor } from './confinement.ts'

/** Even a command that only reads would report tools and files as missing that are about to come. */
function needsSetup({ tool, args, caller }: GatedCall): boolean {
  const namesDependencies = JSON.stringify(args ?? {})
    .split(/["/\\]/)
    .some(holdsDependencies)
  return namesDependencies || commandOf(tool, args, caller.cwd ?? '/') !== undefined || hasSideEffects(tool, args)
}

export function awaitSetup(parts: Using<'host' | 'ledger'>): Rule {
  const changes = new EventEmitter().setMaxListeners(Infinity)
  parts.ledger.onChange(() => changes.emit('change'))
  const stop = new AbortController()
  parts.host.onStop(() => stop.abort())
  return async call => {
    const isAwaited = (): boolean => {
      const { work } = placeFor(parts, call.caller.session) ?? {}
      return work?.checkout?.awaitsSetup === true && roundsOf(parts.ledger.data, work).some(isOpen)
    }
    if (!isAwaited() || !needsSetup(call)) return undefined
    const signal = AbortSignal.any([stop.signal, ...(call.signal ? [call.signal] : [])])
    while (isAwaited() && !signal.aborted) await once(changes, 'change', { signal }).catch(() => {})
    const isReady = !placeFor(parts, call.caller.session)?.work.checkout?.awaitsSetup
    return isReady
      ? undefined
      : { kind: 'deny', reason: 'Nothing was run: the set-up of this checkout has not finished.' }
  }
}
