import * as v from 'valibot'
import { BODY_CHARS, type PublishPreview, TITLE_CHARS } from '../../../protocol/publishing.ts'
import { Refusal } from '../../../protocol/refusal.ts'
import { identifier, text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import { canAsk } from '../../../sessions/permissions.ts'
import { currentMask } from '../../../util/mask.ts'
import { oneLine } from '../../../util/text.ts'
import { dataForModel } from '../../../wording/data.ts'
import { publishCard } from '../../../wording/pull-request.ts'
import { toModel } from '../../../wording/say.ts'
import { subjectToMerge } from '../../../work/model/places.ts'
import { Shown } from '../approval.ts'
import { requireSubject } from '../lookup.ts'
import type { LeaderParts } from '../parts.ts'

const unasked = (id: string): string =>
  `publish_task needs the person's word on a card, and this session can show none. Tell them to type /publish ${id}, or to publish from the review on the board.`

export function publishTaskTool(parts: Pick<LeaderParts, 'host' | 'ledger' | 'work'>): Tool {
  const { host, ledger, work } = parts
  const shown = new Shown<PublishPreview>()
  return defineTool({
    name: 'publish_task',
    description: 'Push a finished plan or worktree task as a branch and open its pull request, or update that.',
    input: v.strictObject({
      task_id: identifier(),
      branch: v.optional(identifier()),
      remote: v.optional(identifier()),
      title: v.optional(text(TITLE_CHARS, "In the style of the repository's commits")),
      body: v.optional(text(BODY_CHARS, 'Replaces the one written from the evidence')),
      draft: v.optional(v.boolean()),
    }),

    async review(input, caller) {
      const subject = subjectToMerge(ledger.data, requireSubject(parts, caller, input.task_id))
      shown.take(caller, input)
      if (!canAsk(caller.facts.permission)) throw new Refusal(unasked(subject.id))
      const [usual, mask] = await Promise.all([work.publisher.preview(subject, input), currentMask(host)])
      const own = {
        title: oneLine(mask(input.title ?? usual.title ?? ''), Infinity),
        body: mask(input.body ?? usual.body ?? ''),
      }
      const preview = usual.title === undefined ? usual : { ...usual, ...own }
      const question = publishCard(subject, preview, input.draft ?? false)
      return { kind: 'ask', question, confirm: shown.offer(caller, input, preview), unasked: unasked(subject.id) }
    },

    async run(input, caller, signal) {
      const subject = subjectToMerge(ledger.data, requireSubject(parts, caller, input.task_id))
      const preview = shown.take(caller, input)
      if (!preview) throw new Refusal(unasked(subject.id))
      const { title, body } = preview
      const outcome = await work.publisher.publish(subject, { ...input, title, body, consent: preview, signal })
      if (!outcome.published) {
        const { why, check } = outcome
        return dataForModel({ published: false, reason: toModel(why), check, task_id: subject.id })
      }
      const { branch, link, isOpened, unopened } = outcome.publication
      const byHand = `The branch is pushed. The person opens its pull request ${link ? 'at that url' : "on the remote's site"}.`
      const note = toModel(unopened) ?? (isOpened ? undefined : byHand)
      return dataForModel({ published: true, branch, url: link, note, task_id: subject.id })
    },
  })
}
