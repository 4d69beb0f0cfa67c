/** The page of DSH 0.2, as its source declares it. */
import { CALL_PATH, NAMESPACE, PLUGIN_NAME } from '../../src/host/names.ts'
import { derived } from './derived.ts'
import type { Dialect } from './dialect.ts'
import type { Approval, ApprovalKey, Store } from './port.ts'
import type { Context, NodeRegistry, SettingsForm, Source } from './services.ts'
import { findApproval, type Interaction, type SessionList, shownIn } from './v02-state.ts'

export const SERVICES_02 = ['configForms', 'uiWorkspace', 'uiSession']

export type Context02 = {
  readonly sessions: { readonly list: Source<SessionList> }
  readonly configForms: { get(row: string): SettingsForm }
  readonly uiWorkspace: { openSession(id: string): void }
  /** Without `pendingInteractions`, which is newer than 0.2.2-rc.1, the board offers to open the session instead. */
  readonly uiSession: { readonly pendingInteractions?: Source<ReadonlyMap<string, Interaction>> }
  readonly uiConversation: { readonly events: NodeRegistry }
} & Context

export function dialect02(ctx: Context02): Dialect {
  return {
    current: derived<SessionList, string | undefined>(() => ctx.sessions.list.getSnapshot(), shownIn),
    open: id => ctx.uiWorkspace.openSession(id),
    approval: key => approvalOf(ctx, key),
    async call(action, payload, signal) {
      const response = await fetch(new URL(CALL_PATH, document.baseURI), {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ action, payload }),
        signal,
      })
      if (!response.ok) throw new Error(`DSH refused the call ${action} (HTTP ${response.status})`)
      return response.json()
    },
    settings: ctx.configForms.get(NAMESPACE),
    settingsPlace: { name: 'plugins.bundle.config', key: PLUGIN_NAME },
    frameSettings: Card => () => (
      <ul style={{ margin: 0, padding: 0 }}>
        <Card alone />
      </ul>
    ),
    withNodes: take => ctx.inject(['uiConversation'], scope => take(scope.uiConversation.events)),
  }
}

function approvalOf({ uiSession }: Context02, key: ApprovalKey): Store<Approval | undefined> {
  const pending = uiSession.pendingInteractions
  const wrap = (request: Interaction | undefined): Approval | undefined =>
    request && {
      reason: request.reason,
      async answer(allow) {
        if (!request.answerable) return false
        await request.answer(allow ? 'allowed-once' : 'rejected')
        return true
      },
    }
  return {
    get: derived(() => findApproval(pending?.getSnapshot(), key), wrap),
    subscribe: listener => pending?.subscribe(listener) ?? (() => {}),
  }
}
