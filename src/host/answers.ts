/** This file combines the answers of a hook's listeners into the one answer that DSH gets. */
import { joinTexts } from '../wording/voices.ts'
import type { Decision, TurnSetup } from './port.ts'

/** Any denial wins. Otherwise the questions share one approval card, and every confirmation must pass. */
export function strictestOf(decisions: readonly Decision[]): Decision {
  const denial = decisions.find(({ kind }) => kind === 'deny')
  if (denial) return denial
  const questions = decisions.filter(decision => decision.kind === 'ask')
  const untilMoot = questions.length === 1 ? questions[0]?.untilMoot : undefined
  const confirmations = decisions.flatMap(({ confirm }) => confirm ?? [])
  const decision: Decision =
    questions.length > 0
      ? {
          kind: 'ask',
          question: joinTexts(
            questions.map(({ question }) => question),
            ' ',
          ),
          ...(untilMoot && { untilMoot }),
        }
      : { kind: 'allow' }
  if (confirmations.length === 0) return decision
  return {
    ...decision,
    confirm: () => confirmations.reduce<string | undefined>((denied, confirm) => denied ?? confirm(), undefined),
  }
}

/** The first model wins. A message is passive only if every listener that knows the message says so. */
export function mergeSetups(setups: readonly TurnSetup[]): TurnSetup {
  return {
    model: setups.find(setup => setup.model)?.model,
    atRoot: setups.some(setup => setup.atRoot),
    armsGoal: setups.some(setup => setup.armsGoal),
    passive: setups.length > 0 && setups.every(setup => setup.passive),
  }
}
