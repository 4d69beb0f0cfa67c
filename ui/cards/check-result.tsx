/** A report's evidence and the review both show a check and the left-out files with these. */
import type { ReactNode } from 'react'
import type { Reason } from '../../src/protocol/reasons/index.ts'
import type { CheckView, ReviewFacts } from '../../src/protocol/views.ts'
import { Labelled, LabelledList } from '../kit/labelled.tsx'
import { Tag, type Tone } from '../kit/status.tsx'
import { Code, FullText } from '../kit/text.tsx'
import { useCopy } from '../state/app.ts'
import { useSay } from '../state/say.ts'

export function toneOf(ended: Reason): Tone {
  if (ended.code === 'exited') return ended.params.exitCode === 0 ? 'done' : 'error'
  return ['timed-out', 'timed-out-after', 'killed'].includes(ended.code) ? 'error' : 'quiet'
}

export function CheckResult({
  command,
  ended,
  output,
  log,
  onBase,
  isOfMerge,
}: Omit<CheckView, 'ended'> & { ended?: Reason | undefined }): ReactNode {
  const { evidence: copy, oldFailure } = useCopy()
  const say = useSay()
  return (
    <Labelled label={isOfMerge ? copy.checkOfMerge : copy.check}>
      <div className="cs-command">
        <Code>{command}</Code>
        {ended && <Tag tone={toneOf(ended)}>{say(ended)}</Tag>}
      </div>
      {output && <FullText code>{output}</FullText>}
      {log && (
        <p className="cs-faint">
          {copy.wholeOutput} <Code>{log}</Code>
        </p>
      )}
      {onBase && <p className="cs-soft">{oldFailure.onBase(say(onBase.ended))}</p>}
      {onBase?.output && <FullText code>{onBase.output}</FullText>}
    </Labelled>
  )
}

export function LeftOut({ files, more }: { files: ReviewFacts['leftOut']; more: number }): ReactNode {
  const [copy, say] = [useCopy(), useSay()]
  const { leftOut } = copy.evidence
  return (
    <LabelledList
      label={more > 0 ? `${leftOut} (${copy.more(more)})` : leftOut}
      items={files.map(({ path, reason }, index) => (
        <div key={index} className="cs-command">
          <Code>{path}</Code>
          <Tag>{say(reason)}</Tag>
        </div>
      ))}
    />
  )
}
