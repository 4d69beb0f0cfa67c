import * as v from 'valibot'
import { Reason } from '../../src/protocol/reasons/index.ts'

/**
 * An earlier release logged only the English sentence of a reason, so a plain string is taken too and shown as it is.
 */
export const LoggedReason = v.union([
  Reason,
  v.pipe(
    v.string(),
    v.transform((text): Reason => ({ code: 'verbatim', params: { text } })),
  ),
])
