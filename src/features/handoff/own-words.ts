/**
 * The person's words reach their own successor unchanged, and the ledger holds no secret. So the stored package has
 * only a gap for them, which is filled from the logs each time the package is handed over.
 */
import type { Completion } from '../../mail/post.ts'
import { quote } from '../../protocol/envelope.ts'
import { currentMask } from '../../util/mask.ts'
import { cargoOf, type CargoParts } from './cargo.ts'
import { carry } from './carry.ts'
import { GAP } from './package.ts'
import { pastOf } from './past.ts'
import { NEXT_LABEL } from './summary.ts'

/** `next` is the next step as the person typed it. No log has that yet, so after a crash the masked one has to do. */
export async function completePackage(
  parts: CargoParts,
  line: string,
  text: string,
  next: string | undefined,
): Promise<Completion> {
  const { host, lines, settings } = parts
  if (!text.includes(`\n${GAP}\n`)) return { text }
  const mask = await currentMask(host)
  const past = await pastOf(parts, { id: lines.current(line) })
  const stages = past.map(stage => (next && stage === past.at(-1) ? { ...stage, next } : stage))
  const cargo = await cargoOf(parts, line, stages, mask)
  const carried = carry(cargo, settings().handoffCarryChars).text
  const filled = text.replace(`\n${GAP}\n`, () => (carried ? `\n${carried}\n` : '\n'))
  return {
    text: next ? filled.replace(quote(NEXT_LABEL + mask(next)), () => quote(NEXT_LABEL + next)) : filled,
    attachments: cargo.attachments,
  }
}
