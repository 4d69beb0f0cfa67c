/** `/publish`, with which the person publishes a task or a plan on their own word. */
import { parseArgs } from 'node:util'
import type { Plan } from '../../ledger/plan.ts'
import type { Task } from '../../ledger/task.ts'
import type { SlashCommand } from '../../runtime/commands.ts'
import { publishedByPerson } from '../../wording/pull-request.ts'
import { refusalFor } from '../../wording/say.ts'
import type { PublishOutcome, PublishTerms } from '../../work/service.ts'
import { publishedNotice, tellLeader } from './board/notices.ts'
import { subjectNamed, unquoted } from './merge-command.ts'
import type { LeaderParts } from './parts.ts'

type Parts = Pick<LeaderParts, 'ledger' | 'post' | 'work'>

const OPTIONS = { remote: { type: 'string' }, draft: { type: 'boolean' }, 'take-in': { type: 'boolean' } } as const

/** Some keyboards turn two hyphens into a dash. */
function parse(input: string): { id: string; terms: PublishTerms } {
  const args = (input.match(/\S+/g) ?? []).map(word => unquoted(word.replace(/^[–—]-?/, '--')))
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
    const [id, branch, ...more] = positionals
    const { remote, draft, 'take-in': takesIn = false } = values
    if (id && more.length === 0) return { id, terms: { branch, remote, draft, consent: { takesIn } } }
  } catch {
    // An unknown option gets the same answer as a missing id.
  }
  throw refusalFor({ code: 'publish-usage' })
}

/** The Leader hears of what the person has published. */
export async function publishForPerson(
  parts: Parts,
  subject: Task | Plan,
  terms: PublishTerms,
): Promise<PublishOutcome> {
  const outcome = await parts.work.publisher.publish(subject, terms)
  if (outcome.published) await tellLeader(parts, publishedNotice(subject, outcome.publication.branch))
  return outcome
}

export function publishCommand(parts: Parts): SlashCommand {
  return {
    name: 'publish',
    feature: 'leader',
    async run(_session, input) {
      const { id, terms } = parse(input)
      const subject = subjectNamed(parts.ledger.data, id)
      const outcome = await publishForPerson(parts, subject, terms)
      if (outcome.published) return publishedByPerson(subject.id, outcome.publication, outcome.doubts)
      const { output = '', log, onBase } = outcome.check ?? {}
      const params = { why: outcome.why, output, log, baseOutput: onBase?.output, isPublishing: true }
      throw refusalFor({ code: 'merge-refused', params })
    },
  }
}
