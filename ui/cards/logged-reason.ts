import * as v from 'valibot'
import { Reason } from '../../src/protocol/reasons/index.ts'

/** A reason in a logged message. An earlier release logged only its English sentence, which is then shown as it is. */
export const LoggedReason = v.union([
  Reason,
  v.pipe(
    v.string(),
    v.transform((text): Reason => ({ code: 'verbatim', params: { text } })),
  ),
])
