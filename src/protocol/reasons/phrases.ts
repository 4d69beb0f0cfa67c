/** The plugin puts these phrases among an agent's words, in a handoff's summary or a report. Each begins a line. */
import * as v from 'valibot'

const OpenItem = v.picklist(['stopped', 'cut-short', 'background', 'unknown-call'])
export type OpenItem = v.InferOutput<typeof OpenItem>

const StandardStep = v.picklist(['wait', 'todo', 'carry-on', 'finish'])
export type StandardStep = v.InferOutput<typeof StandardStep>

export const PHRASES = {
  'summary-state': {},
  'summary-no-reply': {},
  'summary-open': { items: v.array(OpenItem), todos: v.number() },
  /** Without `step`, the phrase is only a label, and the person's words or a todo follow it. */
  'summary-next': { step: v.optional(StandardStep) },
  'report-sent-back': {},
}
