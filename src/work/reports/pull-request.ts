/** Writes the title and the body that a pull request gets unless the person or the Leader gives others. */
import { homedir } from 'node:os'
import { type Plan, resultOf } from '../../ledger/plan.ts'
import { BODY_CHARS, TITLE_CHARS } from '../../protocol/publishing.ts'
import { unseal } from '../../protocol/unseal.ts'
import { historyOf } from '../../sessions/lines/history.ts'
import { currentMask } from '../../util/mask.ts'
import { withoutQuotes } from '../../util/quotations.ts'
import { clip, oneLine } from '../../util/text.ts'
import { pullRequestBody } from '../../wording/pull-request.ts'
import { checksFor } from '../model/merging.ts'
import { messageOf } from '../model/messages.ts'
import { presentRoundsOf } from '../model/places.ts'
import { standingProof } from '../model/proving.ts'
import { outgoingWorks } from '../model/publishing.ts'
import { doubtsOf, tasksOf } from '../model/standing.ts'
import type { Using } from '../parts.ts'
import { resultOfReviewer } from './review-result.ts'
import { summaryOf } from './summary.ts'

type Parts = Using<'host' | 'ledger' | 'reader' | 'lines'>

const WORDS_CHARS = 500

/** Gives what the person has written to the Leader and to the workers, in their sessions or on the board. */
async function personsWords(parts: Parts, plan: Plan): Promise<string[]> {
  const lines = new Set([plan.leader, ...tasksOf(parts.ledger.data, plan).map(({ worker }) => worker)])
  const logs = await Promise.all([...lines].map(line => historyOf(parts, line).catch(() => [])))
  const inputs = logs.flat().flatMap(({ turns }) => turns.flatMap(turn => turn.inputs))
  const answers = logs.flat().flatMap(facts => facts.answers.map(({ text }) => text))
  const said = inputs.flatMap(({ author, text }) =>
    author === 'person' ? text : (unseal(text)?.requests.map(request => request.text) ?? []),
  )
  return [...said, ...answers]
}

export async function pullRequestFor(parts: Parts, plan: Plan): Promise<{ title: string; body: string }> {
  const [{ host, ledger }, [mask, said]] = [
    parts,
    await Promise.all([currentMask(parts.host), personsWords(parts, plan)]),
  ]
  const works = outgoingWorks(plan)
  const folders = [...works.flatMap(({ checkout }) => checkout?.path ?? []), plan.repository]
  const shown = (text: string): string =>
    folders.reduce((rest, folder) => rest.replaceAll(folder, '.'), mask(text)).replaceAll(homedir(), '~')
  const unquoting = withoutQuotes(said)
  const retold = (text: string): string => oneLine(unquoting(shown(text)), WORDS_CHARS)
  const tasks = await Promise.all(
    works.map(async work => {
      const summaries = await Promise.all(presentRoundsOf(ledger.data, work).map(task => summaryOf(parts, task, mask)))
      const [subject = ''] = messageOf(work).split('\n')
      return { subject: shown(subject), words: retold(summaries.join('\n')), proof: standingProof(work)?.label }
    }),
  )
  const [own] = plan.isLone ? plan.works.flatMap(work => presentRoundsOf(ledger.data, work)) : []
  const doubts = doubtsOf(plan)
  const review = resultOfReviewer(plan.reviewer)
  const body = pullRequestBody({
    tasks,
    checks: checksFor(ledger.data, own ?? plan).map(shown),
    fails: doubts.some(doubt => (doubt.code === 'task-in-doubt' ? doubt.params.doubt : doubt).code === 'old-failure'),
    isDoubtful: doubts.length > 0 || Boolean(resultOf(plan)?.verdict.failed),
    isReviewed: review && !review.missing,
    findings: (review?.findings ?? [])
      .filter(({ fate }) => fate === 'open')
      .map(finding => ({ ...finding, text: retold(finding.text) })),
  })
  // A forge makes the title the subject of a squash, so one commit gives its own.
  const title = tasks.length === 1 ? (tasks[0]?.subject ?? '') : shown(plan.title)
  return { title: oneLine(title, TITLE_CHARS), body: clip(body[host.language()], BODY_CHARS) }
}
