import { derived } from './derived.ts'
import type { Dialect } from './dialect.ts'
import type { Page, Sessions, SettingsStore, StoredSettings } from './port.ts'
import type { Context, SettingsForm, SettingsSnapshot } from './services.ts'
import { mount } from './slots.tsx'

/** The port, from what both pages have alike and one page's dialect. */
export function createPage(ctx: Context, dialect: Dialect): Page {
  return {
    language: {
      get: () => (ctx.locale.getSnapshot().active.startsWith('zh') ? 'zh' : 'en'),
      subscribe: listener => ctx.locale.subscribe(listener),
    },
    sessions: sessionsOf(ctx, dialect),
    settings: settingsOf(dialect.settings),
    approval: dialect.approval,
    call: dialect.call,
    onReconnect: listener => ctx.on('connection/reset', listener),
    mount: surfaces => mount(ctx, dialect, surfaces),
  }
}

function sessionsOf({ sessions, workspaces }: Context, dialect: Dialect): Sessions {
  const rowOf = (id: string): { title?: string } | undefined => {
    const { byId } = sessions.list.getSnapshot()
    return Object.hasOwn(byId, id) ? byId[id] : undefined
  }
  const canOpen = (id: string): boolean =>
    rowOf(id) !== undefined && !workspaces.list.getSnapshot().archivedSessionIds.includes(id)
  return {
    subscribe(listener) {
      const subscriptions = [sessions.list.subscribe(listener), workspaces.list.subscribe(listener)]
      return () => subscriptions.forEach(dispose => dispose())
    },
    current: dialect.current,
    titleOf: id => rowOf(id)?.title,
    canOpen,
    open: id => canOpen(id) && dialect.open(id),
  }
}

function settingsOf(form: SettingsForm): SettingsStore {
  const plain = ({ status, value = {}, user, writable }: SettingsSnapshot): StoredSettings => ({
    values: value,
    changed: Object.keys(user ?? {}),
    writable: writable && status === 'ready',
  })
  return {
    get: derived(() => form.getSnapshot(), plain),
    subscribe: listener => form.subscribe(listener),
    async set(key, value) {
      const accepted = await (value === undefined ? form.unset(key) : form.set(key, value))
      if (typeof accepted === 'boolean') return accepted
      // DSH 0.1 does not say: a write that fails resolves as if it had worked.
      return JSON.stringify(form.getSnapshot().user?.[key]) === JSON.stringify(value)
    },
  }
}
