import { createContext, type ReactNode, useContext } from 'react'
import { useApp, useCanOpen, useCopy, useTitle } from '../state/app.ts'
import { visible, Words } from './text.tsx'

/** A link calls this after it has opened a session, so that the board can close and uncover it. */
export const OnNavigate = createContext(() => {})

export function useOpenSession(): (sessionId: string) => void {
  const { sessions } = useApp().page
  const onNavigate = useContext(OnNavigate)
  return sessionId => {
    sessions.open(sessionId)
    onNavigate()
  }
}

/** A session has no URL, so its link is a button. An archived or deleted session is only named. */
export function SessionLink({ id, fallback }: { id: string; fallback?: string | undefined }): ReactNode {
  const copy = useCopy()
  const open = useOpenSession()
  const title = useTitle(id) ?? fallback ?? copy.untitled
  if (!useCanOpen(id)) {
    return (
      <span className="cs-name" title={copy.cannotOpen}>
        <Words>{title}</Words>
      </span>
    )
  }
  return (
    <button type="button" className="cs-name cs-link" title={visible(title)} onClick={() => open(id)}>
      <Words>{title}</Words>
    </button>
  )
}
