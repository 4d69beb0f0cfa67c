import * as v from 'valibot'
import type { Submitted } from '../../../ledger/reviewer.ts'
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
  path: loose(Name, 'From the top of the repository'),
  line: loose(Count, 'In the file as it is now'),
  severity: v.picklist(SEVERITIES),
  text: text(2000),
  task_id: loose(Name, 'The task that should put it right, if not the one that wrote the line'),
  id: loose(Count, 'Only to repeat an earlier finding'),
})

export function submitReviewTool({ work }: Pick<LeaderParts, 'work'>): Tool {
  return defineTool({
    name: 'submit_review',
    description: 'Hand in your review. A second call for the same message replaces the first.',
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
      const fateOf = ({ severity, path, task }: Submitted, index: number): string => {
        const place = given[index]?.path && !path ? ', outside the diff' : ''
        const forPerson = 'for the person only. Submit all again with a task_id if a worker should put it right'
        return severity === 'note' ? `note${place}` : `blocking${place}, ${task ? `for ${task}` : forPerson}`
      }
      return { submitted: true, findings: recorded.map(fateOf), note: 'Unless you submit again, reply "Status: done".' }
    },
  })
}
