/** The wording of all reasons is large, so only the surfaces that are loaded later import this file. */
import type { Reason } from '../../src/protocol/reasons/index.ts'
import { say } from '../../src/wording/say.ts'
import { useApp, useStore } from './app.ts'

export function useSay(): (reason: Reason) => string {
  const language = useStore(useApp().page.language)
  return reason => say(reason, language)
}
