/** Through these hooks a component reaches the page, the server's state and the copy. */
import { createContext, useContext, useSyncExternalStore } from 'react'
import type { Sections } from '../../src/protocol/views.ts'
import { type Copy, en } from '../copy/en.ts'
import { zh } from '../copy/zh.ts'
import type { Page, Store } from '../host/port.ts'
import type { Feed, FeedState } from './feed.ts'

export interface App {
  readonly page: Page
  readonly feed: Feed
}

export const AppContext = createContext<App | undefined>(undefined)

export function useApp(): App {
  const app = useContext(AppContext)
  if (!app) throw new Error('A surface was mounted outside the app')
  return app
}

export function useStore<Value>({ subscribe, get }: Store<Value>): Value {
  return useSyncExternalStore(subscribe, get)
}

export function useCopy(): Copy {
  return useStore(useApp().page.language) === 'zh' ? zh : en
}

/** `select` must give a primitive or a part of the state, not a new object. */
export function useFeed<Value>(select: (state: FeedState) => Value): Value {
  const { feed } = useApp()
  return useSyncExternalStore(feed.subscribe, () => select(feed.get()))
}

export function useSection<Name extends keyof Sections>(name: Name): Sections[Name] | undefined {
  return useFeed(({ sections }) => sections[name])
}

export function useCanOpen(sessionId: string): boolean {
  const { sessions } = useApp().page
  return useSyncExternalStore(sessions.subscribe, () => sessions.canOpen(sessionId))
}

/**
 * The title has two sources, because the page's own list can lack one after a crash and the board lists only recent
 * sessions.
 */
export function useTitle(sessionId: string): string | undefined {
  const { sessions } = useApp().page
  const listed = useSyncExternalStore(sessions.subscribe, () => sessions.titleOf(sessionId))
  const known = useFeed(({ sections }) => sections.lines?.find(line => line.sessionId === sessionId)?.title)
  return known ?? listed
}
