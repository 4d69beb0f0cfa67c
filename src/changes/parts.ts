import type { MailParts } from '../mail/parts.ts'
import type { Changes } from './changes.ts'

export interface ChangeParts extends MailParts {
  readonly changes: Changes
}
