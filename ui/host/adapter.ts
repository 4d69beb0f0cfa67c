import { NAMESPACE } from '../../src/host/names.ts'
import type { Approval, Dispose, Page, Sessions, SettingsStore, Store, StoredSettings } from './port.ts'
import { type Context, type PendingWait, SERVICES, type SettingsSnapshot } from './services.ts'
import { mount } from './slots.tsx'

/**
 * Calls `start` once the page's services are there. A throw in `apply`, or a missing service in a plugin's
 * own `inject`, would replace the whole app with an error. Here either costs only this plugin's surfaces.
 */
export function connect(ctx: Context, start: (page: Page) => Dispose[]): void {
  ctx.inject(SERVICES, scope => {
    try {
      for (const dispose of start(createPage(scope))) scope.effect(() => dispose)
    } catch (error) {
      console.error(`[${NAMESPACE}] Starting failed.`, error)
    }
  })
}

function createPage(ctx: Context): Page {
  return {
    language: {
      get: () => (ctx.locale.getSnapshot().active.startsWith('zh') ? 'zh' : 'en'),
      subscribe: listener => ctx.locale.subscribe(listener),
    },
    sessions: sessionsOf(ctx),
    settings: settingsOf(ctx),
    approval: (sessionId, id) => approvalOf(ctx, sessionId, id),
    async call(action, payload, signal) {
      const result = await ctx.connection.rpc.call(`/${NAMESPACE}`, action, payload, signal)
      if (!result.ok) throw new Error(`DSH refused the call ${action}`)
      return result.value
    },
    onReconnect: listener => ctx.on('connection/reset', listener),
    mount: surfaces => mount(ctx, surfaces),
  }
}

/** React asks for a snapshot often, and must get the same object until its source changes. */
function derived<From, To>(read: () => From, derive: (from: From) => To): () => To {
  let last: { from: From; to: To } | undefined
  return () => {
    const from = read()
    if (!last || last.from !== from) last = { from, to: derive(from) }
    return last.to
  }
}

function sessionsOf({ sessions, workspaces }: Context): Sessions {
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
    current: () => sessions.list.getSnapshot().current,
    titleOf: id => rowOf(id)?.title,
    canOpen,
    open: id => canOpen(id) && sessions.open(id),
  }
}

function approvalOf({ sessions }: Context, sessionId: string, approvalId: string): Store<Approval | undefined> {
  const session = sessions.binding(sessionId)?.session
  const wrap = (wait: PendingWait | undefined): Approval | undefined =>
    wait && {
      reason: wait.payload.reason,
      async answer(allow) {
        const outcome = allow ? 'allowed-once' : 'rejected'
        return (await wait.respond({ ok: true, value: { sessionId, approvalId, outcome } })).accepted
      },
    }
  return {
    get: derived(() => session?.getSnapshot().pending.find(wait => wait.payload.approvalId === approvalId), wrap),
    subscribe: listener => session?.subscribe(listener) ?? (() => {}),
  }
}

function settingsOf(ctx: Context): SettingsStore {
  const scope = ctx.settingsScope.bind({ namespace: NAMESPACE })
  const plain = ({ status, value = {}, user, writable }: SettingsSnapshot): StoredSettings => ({
    values: value,
    changed: Object.keys(user ?? {}),
    writable: writable && status === 'ready',
  })
  return {
    get: derived(() => scope.getSnapshot(), plain),
    subscribe: listener => scope.subscribe(listener),
    async set(key, value) {
      await (value === undefined ? scope.unset(key) : scope.set(key, value))
      // A write that fails resolves as if it had worked.
      return JSON.stringify(scope.getSnapshot().user?.[key]) === JSON.stringify(value)
    },
  }
}
