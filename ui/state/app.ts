/** Through these hooks a component reaches the page, the server's state and the copy. */
import { createContext, useContext, useMemo, useSyncExternalStore } from 'react'
import * as v from 'valibot'
import type { PlanView, Sections, TaskView, WorkView } from '../../src/protocol/views.ts'
import { type Copy, en } from '../copy/en.ts'
import { zh } from '../copy/zh.ts'
import type { Page, Store } from '../host/port.ts'
import type { Feed, FeedState } from './feed.ts'
import type { Memory } from './memory.ts'

export interface App {
  readonly page: Page
  readonly feed: Feed
  readonly memory: Memory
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

export const COPY = { en, zh }

export function useCopy(): Copy {
  return COPY[useStore(useApp().page.language)]
}

/** Works like `useState`, and keeps the value under its key after the component is gone. */
export function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const cell = useApp().memory.cell(key, initial)
  return [useStore(cell), value => cell.set(value)]
}

/** Keeps a text that the person has typed until they send it, also through a reload. */
export function useUnsentText(key: string): [string, (text: string) => void] {
  const cell = useApp().memory.unsentCell(key, v.string(), '')
  return [useStore(cell), text => cell.set(text)]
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

/** Gives a way to look up the titles that links to sessions show, so that the filter can match them. */
export function useTitles(): (sessionId: string | undefined) => string | undefined {
  const { sessions } = useApp().page
  const lines = useSection('lines')
  const known = useMemo(() => new Map(lines?.map(line => [line.sessionId, line.title])), [lines])
  return id => id && (known.get(id) ?? sessions.titleOf(id))
}

/** Finds a task or a plan. */
export function useWork(id: string | undefined): TaskView | PlanView | undefined {
  const isIt = (work: WorkView): boolean => work.id.toLowerCase() === id?.toLowerCase()
  return useFeed(({ sections }) => (id ? (sections.plans?.find(isIt) ?? sections.tasks?.find(isIt)) : undefined))
}
