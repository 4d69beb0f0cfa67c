/** This file follows the page's list of sessions, and opens a session. */
import * as v from 'valibot'
import { Cell } from './cell.ts'
import type { Members } from './members.ts'
import type { Sessions } from './port.ts'
import type { Services } from './services.ts'

type Rows = Readonly<Record<string, unknown>>

/** The list changes at every step of every session, so a row is checked only when it is needed. */
const List = v.object({ byId: v.custom<Rows>(rows => typeof rows === 'object' && rows !== null) })
const Titled = v.object({ title: v.string() })
const Shown = v.object({ retainedBy: v.object({ mainView: v.pipe(v.number(), v.minValue(1)) }) })
const Archive = v.object({ archivedSessionIds: v.array(v.string()) })

/**
 * Finds the session on screen. The list marks none as current, but it counts who holds each, and the main view holds
 * one.
 */
export function shownIn(rows: Rows): string | undefined {
  return Object.keys(rows).find(id => v.is(Shown, rows[id]))
}

export function sessionsOf(members: Members): Sessions {
  const rows = members.follow<'sessions', Rows>('sessions', 'sessions.list', {}, ({ list }) => ({
    source: list,
    // The copy is new at each change, so that listeners hear of it even if DSH changes its rows in place.
    read: snapshot => ({ ...v.parse(List, snapshot).byId }),
  }))
  const archived = members.follow<'workspaces', string[]>('workspaces', 'workspaces.list', [], ({ list }) => ({
    source: list,
    read: snapshot => v.parse(Archive, snapshot).archivedSessionIds,
  }))
  const opener = new Cell<Services['uiWorkspace']['openSession'] | undefined>(undefined)
  members.use('uiWorkspace', 'uiWorkspace.openSession', service => {
    opener.set(service.openSession.bind(service))
    return () => opener.set(undefined)
  })

  const canOpen = (id: string): boolean =>
    opener.get() !== undefined && Object.hasOwn(rows.get(), id) && !archived.get().includes(id)
  return {
    subscribe(listener) {
      const subscriptions = [rows, archived, opener].map(store => store.subscribe(listener))
      return () => subscriptions.forEach(dispose => dispose())
    },
    current: () => shownIn(rows.get()),
    titleOf(id) {
      const row = rows.get()[id]
      return v.is(Titled, row) ? row.title : undefined
    },
    canOpen,
    open: id => canOpen(id) && members.attempt('uiWorkspace.openSession', () => opener.get()?.(id)),
  }
}
