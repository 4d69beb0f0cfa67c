/** What a report or a handoff package points out to its reader. */
import * as v from 'valibot'
import { CommandEnding } from './endings.ts'
import type { ReasonIn } from './table.ts'

const text = v.string()

/** A finding is a reason not to take a worker's "it works" on trust. */
export const FINDINGS = {
  'nothing-ran': {},
  'unread-powershell': {},
  'no-test-run': {},
  'last-run-unknown': { command: text },
  'last-run-failed': { command: text, ended: CommandEnding },
  'last-run-unfinished': { command: text, ended: CommandEnding },
  'exit-of-later-part': { command: text },
  'changed-after-run': { files: text },
  'still-in-background': { command: text },
  'worked-elsewhere': { folder: text },
}

export const MAIL_NOTES = {
  'person-steered': { messages: v.number() },
  'team-stays': { names: text },
  'summary-by-agent': {},
  'summary-from-log': {},
}

export type Finding = ReasonIn<typeof FINDINGS>
