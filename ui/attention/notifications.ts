/** A notification says only what kind of thing has happened, since the system may show it on a locked screen. */
import * as v from 'valibot'
import { NAMESPACE } from '../../src/protocol/names.ts'
import type { Sections } from '../../src/protocol/views.ts'
import { contained, report } from '../host/contained.ts'
import type { Dispose } from '../host/port.ts'
import { type App, COPY } from '../state/app.ts'
import { store, stored } from '../state/memory.ts'
import { endingKeyOf, type Need, needsOf } from '../state/needs.ts'

const SENT = 'notified'
const KEYS_KEPT = 500
const Keys = v.fallback(v.array(v.string()), [])

export type Occasion = Need['kind'] | 'plan'

/** The browser has no notifications outside a secure context. */
export function permission(): NotificationPermission {
  return typeof Notification === 'undefined' ? 'denied' : Notification.permission
}

/** A finished plan is one occasion, whether it waits for review or has been merged already. */
export function occasionsIn(sections: Partial<Sections>): Map<string, Occasion> {
  const finished = sections.plans?.filter(({ open, status }) => !open && status !== 'cancelled') ?? []
  return new Map<string, Occasion>([
    ...needsOf(sections).map(({ key, kind }) => [key, kind] as const),
    ...finished.map(plan => [endingKeyOf(plan), 'plan'] as const),
  ])
}

export function notifyOfNeeds({ page, feed, memory }: App): Dispose {
  /** This tab has dealt with these keys. What is there when it opens is not news. */
  let known: Set<string> | undefined

  function show(key: string, occasion: Occasion): void {
    const { notifications: copy } = COPY[page.language.get()]
    const notification = new Notification(copy.titles[occasion], { body: copy.body, tag: `${NAMESPACE} ${key}` })
    notification.addEventListener('click', () => {
      window.focus()
      memory.board.set(memory.board.get() ?? {})
      notification.close()
    })
  }

  /** Every tab hears of a need, and the first to get here sends its notification. */
  function send(news: readonly (readonly [string, Occasion])[]): void {
    const sent = v.parse(Keys, stored(SENT))
    const unsent = news.filter(([key]) => !sent.includes(key))
    store(SENT, [...sent, ...unsent.map(([key]) => key)].slice(-KEYS_KEPT))
    for (const [key, occasion] of unsent) contained('Notifying', () => show(key, occasion))
  }

  return feed.subscribe(() => {
    const { link, sections } = feed.get()
    if (link !== 'online') return
    const present = [...occasionsIn(sections)]
    const news = present.filter(([key]) => known?.has(key) === false)
    known ??= new Set()
    for (const [key] of present) known.add(key)
    // A request to merge has the key of its work, and its own again if that work is reopened meanwhile.
    for (const { id } of sections.approvals ?? []) known.add(id)
    if (news.length === 0 || !sections.settings?.on.includes('notify') || permission() !== 'granted') return
    navigator.locks
      .request(`${NAMESPACE}/${SENT}`, () => send(news))
      .catch((error: unknown) => report('Notifying', error))
  })
}
