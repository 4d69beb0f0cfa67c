import type { App } from './app.ts'

/** Opens a session and adds a text to what is typed there. Nothing is sent. `onWritten` runs once the text stands there. */
export function openWithDraft({ page }: App, sessionId: string, text: string, onWritten?: () => void): void {
  function write(): void {
    const composer = page.composer.get()
    if (typeof composer !== 'object' || composer.sessionId !== sessionId || !composer.setDraft) return
    unsubscribe()
    composer.setDraft([composer.draft, text].filter(Boolean).join('\n\n'))
    onWritten?.()
  }
  const unsubscribe = page.composer.subscribe(write)
  page.sessions.open(sessionId)
  write()
}
