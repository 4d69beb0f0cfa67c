import type { ReactNode } from 'react'
import * as v from 'valibot'
import { Few } from '../../src/protocol/reasons/table.ts'
import { FATES, PROOFS, SEVERITIES } from '../../src/protocol/views.ts'
import { dollars } from '../../src/util/text.ts'
import { compact } from '../kit/amounts.tsx'
import { Findings } from '../kit/findings.tsx'
import { Labelled, LabelledList } from '../kit/labelled.tsx'
import { Proofs, ProofTags } from '../kit/proof.tsx'
import { ReviewerReport } from '../kit/reviewer.tsx'
import { Tag, VERDICT_TONES } from '../kit/status.tsx'
import { Code } from '../kit/text.tsx'
import { useCopy, useSection } from '../state/app.ts'
import { useSay } from '../state/say.ts'
import { CheckResult, LeftOut, toneOf } from './check-result.tsx'
import { LoggedReason } from './logged-reason.ts'

const Text = v.optional(v.string())
const Review = v.object({
  summary: Text,
  missing: v.optional(LoggedReason),
  not_read: v.optional(Few),
  findings: v.array(
    v.object({
      severity: v.picklist(SEVERITIES),
      fate: v.picklist(FATES),
      text: v.string(),
      path: Text,
      line: v.optional(v.number()),
      reply: Text,
    }),
  ),
})

const EvidenceData = v.object({
  verdict: v.picklist(['passed', 'doubtful', 'failed', 'unchecked']),
  check: v.optional(
    v.object({
      command: v.string(),
      ended: v.optional(LoggedReason),
      output: v.optional(v.string()),
      log: v.optional(v.string()),
      onBase: v.optional(v.object({ ended: LoggedReason, output: v.string() })),
      isOfMerge: v.optional(v.boolean()),
    }),
  ),
  proof: v.optional(v.picklist(PROOFS)),
  proofs: v.optional(v.record(v.string(), v.picklist(PROOFS)), {}),
  review: v.optional(Review),
  findings: v.array(LoggedReason),
  files_changed: v.array(v.string()),
  files_changed_more: v.number(),
  diffstat: v.optional(v.object({ added: v.number(), removed: v.number() })),
  left_out: v.optional(v.array(v.object({ path: v.string(), reason: LoggedReason })), []),
  left_out_more: v.optional(v.number(), 0),
  usage: v.optional(
    v.object({
      requests: v.number(),
      input: v.number(),
      cached: v.number(),
      output: v.number(),
      cost: v.optional(v.number()),
    }),
  ),
  commands: v.optional(v.array(v.object({ command: v.string(), ended: LoggedReason })), []),
  commands_more: v.optional(v.number(), 0),
})

/** `data` comes out of a log, which another release may have written. */
export function Evidence({ data }: { data: unknown }): ReactNode {
  const { evidence: copy, more } = useCopy()
  const say = useSay()
  const tasks = useSection('tasks')
  const parsed = v.safeParse(EvidenceData, data)
  if (!parsed.success) return null
  const {
    verdict,
    check,
    proof,
    proofs,
    review,
    findings,
    files_changed: files,
    files_changed_more: moreFiles,
    diffstat,
    left_out: leftOut,
    left_out_more: moreLeftOut,
    usage,
    commands,
    commands_more: moreCommands,
  } = parsed.output
  const proved = Object.entries(proofs).map(([id, label]) => {
    const { title = id, kind = 'change' } = tasks?.find(task => task.id === id) ?? {}
    return { id, title, kind, proof: label }
  })
  return (
    <section className="cs-evidence" aria-label={copy.title}>
      <div className="cs-row cs-wrap">
        <strong>{copy.title}</strong>
        <Tag tone={VERDICT_TONES[verdict]}>{copy.verdicts[verdict]}</Tag>
        <ProofTags proof={proof} />
        <span className="cs-faint">{copy.source}</span>
      </div>
      {check && <CheckResult {...check} />}
      <Proofs tasks={proved} />
      <Findings items={findings} />
      <Labelled label={copy.files}>
        <div className="cs-chips">
          {files.map((file, index) => (
            <Code key={index}>{file}</Code>
          ))}
          {files.length === 0 && <span className="cs-soft">{copy.none}</span>}
          {moreFiles > 0 && <span className="cs-faint">{more(moreFiles)}</span>}
          {diffstat && files.length > 0 && (
            <span className="cs-faint">{`+${diffstat.added} −${diffstat.removed}`}</span>
          )}
        </div>
      </Labelled>
      <LeftOut files={leftOut} more={moreLeftOut} />
      <LabelledList
        label={moreCommands > 0 ? copy.lastCommands(commands.length, commands.length + moreCommands) : copy.commands}
        items={commands.map(({ command, ended }, index) => (
          <div key={index} className="cs-command">
            <Code>{command}</Code>
            <Tag tone={toneOf(ended)}>{say(ended)}</Tag>
          </div>
        ))}
      />
      <ReviewerReport result={review} />
      {usage && usage.requests > 0 && (
        <p className="cs-faint">
          {copy.usage(usage.requests, compact(usage.input), compact(usage.cached), compact(usage.output))}
          {usage.cost !== undefined && ` ${copy.cost(dollars(usage.cost))}`}
        </p>
      )}
    </section>
  )
}
