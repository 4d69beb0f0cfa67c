/** DSH tells only the components above its input what is typed there, so one that draws nothing passes that on. */
import { type ComponentType, useEffect } from 'react'
import * as v from 'valibot'
import type { Cell } from './cell.ts'
import { contained } from './contained.ts'
import type { Composer } from './port.ts'

const Props = v.object({
  sessionId: v.string(),
  input: v.object({ draft: v.string(), attachmentIds: v.optional(v.array(v.unknown()), []) }),
  inputActions: v.fallback(v.object({ setDraft: v.optional(v.function()) }), {}),
})

export function composerWatcher(composer: Cell<Composer | 'unknown' | undefined>): ComponentType<object> {
  return function Watcher(props) {
    useEffect(() => {
      const parsed = v.safeParse(Props, props)
      if (!parsed.success) return composer.set('unknown')
      const { sessionId, input, inputActions } = parsed.output
      const { setDraft } = inputActions
      composer.set({
        sessionId,
        draft: input.draft,
        hasAttachments: input.attachmentIds.length > 0,
        setDraft: setDraft && (text => void contained('Writing a draft', () => setDraft(text))),
      })
    }, [props])
    useEffect(() => () => composer.set(undefined), [])
    return null
  }
}
