import * as v from 'valibot'
import { SEVERITIES } from '../../../protocol/views.ts'
import { text } from '../../../runtime/tools/input.ts'
import { defineTool, type Tool } from '../../../runtime/tools/tool.ts'
import type { LeaderParts } from '../parts.ts'

const MOST_FINDINGS = 30

/** Models fill a field that they do not need with null, 0 or an empty text, and each of those counts as left out. */
function loose<Value>(
  schema: v.GenericSchema<Value>,
  description: string,
): v.GenericSchema<unknown, Value | undefined> {
  const given = v.pipe(
    v.nullable(schema),
    v.description(description),
    v.transform(value => value || undefined),
  )
  return v.optional(given)
}

const Name = v.pipe(v.string(), v.maxLength(1000, 'is over 1000 characters long'), v.trim())
const Count = v.pipe(v.number(), v.safeInteger('must be a whole number'), v.minValue(0, 'must not be negative'))

const Finding = v.strictObject({
  path: loose(Name, 'As the diff gives it'),
  line: loose(Count, 'As the diff numbers it'),
  severity: v.picklist(SEVERITIES),
  text: text(2000),
  task_id: loose(Name, 'The task that should put it right, if not the one that wrote the line'),
  id: loose(Count, 'Only to repeat an earlier finding'),
})

export function submitReviewTool({ work }: Pick<LeaderParts, 'work'>): Tool {
  return defineTool({
    name: 'submit_review',
    description: 'Hand in your review. A second call replaces the first.',
    input: v.strictObject({
      summary: text(2000, 'A few sentences for the person, in their language: what the work does, and what you ran'),
      findings: v.pipe(
        v.array(Finding),
        v.maxLength(MOST_FINDINGS, issue => `has ${issue.received} entries; the limit is ${MOST_FINDINGS}`),
      ),
    }),
    async run({ summary, findings: given }, caller) {
      const findings = given.map(({ task_id: task, ...finding }) => ({ ...finding, task }))
      const recorded = await work.submitReview(caller, { summary, findings })
      const positions = (test: (index: number) => unknown): number[] =>
        recorded.flatMap((_, index) => (test(index) ? index + 1 : []))
      const unplaced = positions(index => given[index]?.path && !recorded[index]?.path)
      const unsent = positions(index => recorded[index]?.severity === 'blocking' && !recorded[index].task)
      const notes = [
        unplaced.length > 0 &&
          `Entries ${unplaced.join(', ')} name no line of the diff, and are kept as remarks on the whole.`,
        unsent.length > 0 &&
          `Entries ${unsent.join(', ')} go only to the person. To send them to a worker, submit all again with task_id.`,
        'Now reply "Status: done".',
      ]
      return { submitted: true, findings: recorded.length, note: notes.filter(Boolean).join(' ') }
    },
  })
}
