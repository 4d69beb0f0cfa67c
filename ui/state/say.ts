/** The wording of all reasons is large, so only the surfaces that are loaded later import this file. */
import type { Reason } from '../../src/protocol/reasons/index.ts'
import { say } from '../../src/wording/say.ts'
import { useApp, useStore } from './app.ts'

/** A person knows the task that another waits for by its title, and not by its id. */
export function useSay(): (reason: Reason) => string {
  const { page, feed } = useApp()
  const language = useStore(page.language)
  return reason => {
    const text = say(reason, language)
    const waitsFor = /^(?:awaits-|worker-|predecessor-)/.test(reason.code) ? (feed.get().sections.tasks ?? []) : []
    return waitsFor.reduce((rest, { id, title }) => rest.replaceAll(id, () => `“${title}”`), text)
  }
}
