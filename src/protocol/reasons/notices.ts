/** A summary is the one line that the person sees of a notice from the plugin to an agent. */
import * as v from 'valibot'
import { CAUSES } from './causes.ts'
import { type ReasonIn, schemaOf } from './table.ts'

const text = v.string()

export const NOTICE_SUMMARIES = {
  'notice-continuing': {},
  'notice-restart': {},
  'notice-task-cancelled': { task: text },
  'notice-task-merged': { task: text },
  'notice-task-published': { task: text },
  'notice-task-discarded': { task: text },
  'notice-task-amended': { task: text },
  'notice-model-gone': { task: text, model: text },
  'notice-retry': {},
  'notice-budget-raised': {},
  'notice-plan-resumed': {},
  'notice-task-goes-on': { task: text },
  'notice-files-free': { paths: text },
  'notice-claim-ended': { paths: text },
  'notice-work-lost': { paths: text },
  'notice-work-changed': { paths: text },
  'notice-work-undone': { paths: text },
  'notice-work-back': { paths: text },
  'notice-overwrote': { paths: text },
  'notice-dependency-edited': { paths: text },
  'notice-others-at-work': { sessions: v.number() },
  'notice-wrap-up': {},
  'notice-handed-off': { successor: text },
  verbatim: CAUSES.verbatim,
}

export const NoticeSummary = schemaOf(NOTICE_SUMMARIES)
export type NoticeSummary = ReasonIn<typeof NOTICE_SUMMARIES>
