import type { ReactNode } from 'react'
import type { Reason } from '../../src/protocol/reasons/index.ts'
import { reword } from '../../src/wording/say.ts'
import { Prose } from '../kit/text.tsx'
import { useApp, useStore } from '../state/app.ts'

/** Shows a text that was written for a model, with the plugin's own phrases in it in the page's language. */
export function WordedProse({ phrases, children }: { phrases: readonly Reason[]; children: string }): ReactNode {
  return <Prose>{reword(children, phrases, useStore(useApp().page.language))}</Prose>
}

export function ReportProse({ children }: { children: string }): ReactNode {
  return <WordedProse phrases={[{ code: 'report-sent-back' }]}>{children}</WordedProse>
}
