/** The words for a check that fails with a work and without it. Whoever decides on one is shown both outputs. */
import type { CommandEnding } from '../protocol/reasons/endings.ts'
import type { Reason } from '../protocol/reasons/index.ts'
import type { BothRuns } from '../protocol/reasons/old-failure.ts'
import { barred, lines, onOneLine } from './cards.ts'
import type { Localized, Voices } from './voices.ts'

type VoicesOf = (ended: CommandEnding) => Required<Voices>

/** Gives the two runs that a reason is about, if it is about any. */
export function bothRunsIn(reason: Reason | undefined): BothRuns | undefined {
  if (reason?.code === 'task-in-doubt') return bothRunsIn(reason.params.doubt)
  return reason?.code === 'old-failure' || reason?.code === 'awaits-old-failure' ? reason.params : undefined
}

export function bothOutputs({ output, baseOutput }: Pick<BothRuns, 'output' | 'baseOutput'>): Localized {
  const [own, old] = [barred(output), barred(baseOutput)]
  return {
    en: lines('With the work, it printed:', own, 'Without the work, it printed:', old),
    zh: lines('包含这些改动时的输出：', own, '不含这些改动时的输出：', old),
  }
}

/** A model reads the outputs as a part of the reason. For a person, each surface sets them apart. */
export function oldFailure(runs: BothRuns, voicesOf: VoicesOf, then: Localized): Voices {
  const [command, own, old] = [onOneLine(runs.command), voicesOf(runs.ended), voicesOf(runs.baseEnded)]
  const en = `The check \`${command}\` fails with this work (${own.en}), and fails without it too (${old.en}). The two failures may differ. ${then.en}`
  return {
    model: lines(en, bothOutputs(runs).en),
    en,
    zh: `检查 \`${command}\` 在包含这些改动时未通过（${own.zh}），不含这些改动时也未通过（${old.zh}）。两次失败的原因未必相同。${then.zh}`,
  }
}

export const OLD_FAILURE_OFFER: Localized = {
  en: 'The check fails without this work too. To merge over it, first choose “Accept as doubtful” in the review on the board.',
  zh: '不含这些改动时检查也未通过。如仍要合并，请先在看板的审阅页中选择“按存疑接受”。',
}
