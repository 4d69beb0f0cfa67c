/** The page of DSH 0.1. */
import { NAMESPACE } from '../../src/host/names.ts'
import { derived } from './derived.ts'
import type { Dialect } from './dialect.ts'
import type { Approval, ApprovalKey, Store } from './port.ts'
import type { Context, NodeRegistry, SettingsForm, Source } from './services.ts'

export const SERVICES_01 = ['settingsScope', 'connection', 'conversationEvents']

interface PendingWait {
  readonly payload: { readonly approvalId?: string; readonly reason?: string }
  respond(result: { ok: true; value: object }): Promise<{ accepted: boolean }>
}

export type Context01 = {
  readonly sessions: {
    readonly list: Source<{ current: string | undefined }>
    open(id: string): void
    binding(id: string): { session: Source<{ pending: readonly PendingWait[] }> } | undefined
  }
  readonly connection: {
    readonly rpc: {
      call(
        channel: string,
        endpoint: string,
        payload: unknown,
        signal: AbortSignal,
      ): Promise<{ ok: boolean; value?: unknown }>
    }
  }
  readonly settingsScope: { bind(spec: { namespace: string }): SettingsForm }
  readonly conversationEvents: NodeRegistry
} & Context

export function dialect01(ctx: Context01): Dialect {
  return {
    current: () => ctx.sessions.list.getSnapshot().current,
    open: id => ctx.sessions.open(id),
    approval: key => approvalOf(ctx, key),
    async call(action, payload, signal) {
      const result = await ctx.connection.rpc.call(`/${NAMESPACE}`, action, payload, signal)
      if (!result.ok) throw new Error(`DSH refused the call ${action}`)
      return result.value
    },
    settings: ctx.settingsScope.bind({ namespace: NAMESPACE }),
    settingsPlace: { name: 'settings.plugin.item', key: NAMESPACE },
    frameSettings: Card => Card,
    withNodes: take => take(ctx.conversationEvents),
  }
}

function approvalOf({ sessions }: Context01, { sessionId, id: approvalId }: ApprovalKey): Store<Approval | undefined> {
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
