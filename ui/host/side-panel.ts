/** This file opens DSH's files and terminal beside a session. A page without that panel only shows the session. */
import type { Context, Services } from './services.ts'

const TABS = ['files', 'terminal']
const RETRY_MS = 100
const TRIES = 30

/** A panel that is open already stays as it is. */
export function sidePanelOf(ctx: Context): (sessionId: string) => void {
  let panel: Services['sidebarRight'] | undefined
  ctx.inject(['sidebarRight'], scope => {
    panel = scope.sidebarRight
    scope.effect(() => () => (panel = undefined))
  })

  /** The panel acts on the session that is on screen, and throws until it has been drawn for that one. */
  function hasOpened(sessionId: string): boolean {
    try {
      if (panel?.mounted.getSnapshot() !== sessionId) return false
      if (!panel.isExpanded()) for (const tab of TABS) panel.openTab(tab)
      return true
    } catch {
      return false
    }
  }
  function open(sessionId: string, tries = TRIES): void {
    if (!hasOpened(sessionId) && tries > 1) setTimeout(() => open(sessionId, tries - 1), RETRY_MS)
  }
  return open
}
