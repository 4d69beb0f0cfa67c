import type { ReactNode } from 'react'
import * as v from 'valibot'
import type { Reason } from '../../src/protocol/reasons/index.ts'
import { Findings } from '../kit/findings.tsx'
import { Labelled, LabelledList } from '../kit/labelled.tsx'
import { Tag, type Tone, VERDICT_TONES } from '../kit/status.tsx'
import { Code, FullText } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import { LoggedReason } from './logged-reason.ts'

const EvidenceData = v.object({
  verdict: v.picklist(['passed', 'doubtful', 'failed', 'unchecked']),
  check: v.optional(
    v.object({
      command: v.string(),
      ended: v.optional(LoggedReason),
      output: v.optional(v.string()),
      log: v.optional(v.string()),
    }),
  ),
  findings: v.array(LoggedReason),
  files_changed: v.array(v.string()),
  files_changed_more: v.number(),
  diffstat: v.optional(v.object({ added: v.number(), removed: v.number() })),
  left_out: v.optional(v.array(v.object({ path: v.string(), reason: LoggedReason })), []),
  left_out_more: v.optional(v.number(), 0),
  commands: v.optional(v.array(v.object({ command: v.string(), ended: LoggedReason })), []),
  commands_more: v.optional(v.number(), 0),
})

function toneOf(ended: Reason): Tone {
  if (ended.code === 'exited') return ended.params.exitCode === 0 ? 'done' : 'error'
  return ['timed-out', 'timed-out-after', 'killed'].includes(ended.code) ? 'error' : 'quiet'
}

/** `data` comes out of a log, which another release may have written. */
export function Evidence({ data }: { data: unknown }): ReactNode {
  const { evidence: copy, say, more } = useCopy()
  const parsed = v.safeParse(EvidenceData, data)
  if (!parsed.success) return null
  const {
    verdict,
    check,
    findings,
    files_changed: files,
    files_changed_more: moreFiles,
    diffstat,
    left_out: leftOut,
    left_out_more: moreLeftOut,
    commands,
    commands_more: moreCommands,
  } = parsed.output
  return (
    <section className="cs-evidence" aria-label={copy.title}>
      <div className="cs-row cs-wrap">
        <strong>{copy.title}</strong>
        <Tag tone={VERDICT_TONES[verdict]}>{copy.verdicts[verdict]}</Tag>
        <span className="cs-faint">{copy.source}</span>
      </div>
      {check && (
        <Labelled label={copy.check}>
          <div className="cs-command">
            <Code>{check.command}</Code>
            {check.ended && <Tag tone={toneOf(check.ended)}>{say(check.ended)}</Tag>}
          </div>
          {check.output && <FullText code>{check.output}</FullText>}
          {check.log && (
            <p className="cs-faint">
              {copy.wholeOutput} <Code>{check.log}</Code>
            </p>
          )}
        </Labelled>
      )}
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
      <LabelledList
        label={moreLeftOut > 0 ? `${copy.leftOut} (${more(moreLeftOut)})` : copy.leftOut}
        items={leftOut.map(({ path, reason }, index) => (
          <div key={index} className="cs-command">
            <Code>{path}</Code>
            <Tag>{say(reason)}</Tag>
          </div>
        ))}
      />
      <LabelledList
        label={moreCommands > 0 ? copy.lastCommands(commands.length, commands.length + moreCommands) : copy.commands}
        items={commands.map(({ command, ended }, index) => (
          <div key={index} className="cs-command">
            <Code>{command}</Code>
            <Tag tone={toneOf(ended)}>{say(ended)}</Tag>
          </div>
        ))}
      />
    </section>
  )
}
