/**
 * This table has every reason that the plugin gives. The ledger stores reasons, so a code is renamed only with a
 * migration.
 */
import { CAUSES } from './causes.ts'
import { CHANGE_REASONS } from './changes.ts'
import { COMMAND_ENDINGS } from './endings.ts'
import { FINDINGS, LEFT_OUT_REASONS, MAIL_NOTES } from './findings.ts'
import { DISCARDS, HOLDS } from './mail.ts'
import { MERGE_REASONS } from './merges.ts'
import { NOTICE_SUMMARIES } from './notices.ts'
import { PHRASES } from './phrases.ts'
import { REFUSALS } from './refusals.ts'
import { type ReasonIn, schemaOf } from './table.ts'
import { REVIEWER_REASONS, TASK_REASONS } from './tasks.ts'

export const REASONS = {
  ...COMMAND_ENDINGS,
  ...CAUSES,
  ...HOLDS,
  ...DISCARDS,
  ...TASK_REASONS,
  ...REVIEWER_REASONS,
  ...MERGE_REASONS,
  ...FINDINGS,
  ...LEFT_OUT_REASONS,
  ...MAIL_NOTES,
  ...NOTICE_SUMMARIES,
  ...PHRASES,
  ...REFUSALS,
  ...CHANGE_REASONS,
}

export const Reason = schemaOf(REASONS)
export type Reason = ReasonIn<typeof REASONS>
