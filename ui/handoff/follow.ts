import type { HandoffView } from '../../src/protocol/views.ts'
import type { Composer, Dispose } from '../host/port.ts'
import type { App } from '../state/app.ts'

/** DSH leaves `/handoff` in the input until the command has answered. */
function isTyping({ draft, hasAttachments }: Composer): boolean {
  return hasAttachments || !/^\s*(?:$|\/handoff\b)/.test(draft)
}

/**
 * Takes the page to the successor when the session that it shows hands off, whoever began that. It waits while another
 * page of DSH's covers the conversation, and stays for good where the person has begun to type.
 */
export function followHandoffs({ page: { sessions, composer }, feed }: App): Dispose {
  /**
   * The page has already seen these handoffs. It does not follow them, so that the person can open an old session and
   * stay there.
   */
  let known: Set<string> | undefined
  let pending: HandoffView | undefined

  function follow(): void {
    if (!pending) return
    const { from, current, to } = pending
    const input = composer.get()
    const stays = sessions.current() !== from || (typeof input === 'object' && isTyping(input))
    // The page may list the successor only a moment later.
    if (!stays && (!input || !sessions.canOpen(current ?? to))) return
    pending = undefined
    if (!stays) sessions.open(current ?? to)
  }

  function notice(): void {
    const { link, sections } = feed.get()
    if (link !== 'online') return
    const before = known
    const { handoffs } = sections
    known = handoffs && new Set(handoffs.map(({ to }) => to))
    if (before) pending = handoffs?.find(({ from, to }) => from === sessions.current() && !before.has(to)) ?? pending
    follow()
  }

  const subscriptions = [feed.subscribe(notice), sessions.subscribe(follow), composer.subscribe(follow)]
  return () => subscriptions.forEach(dispose => dispose())
}
