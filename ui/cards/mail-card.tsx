import { type ReactNode, useMemo } from 'react'
import * as v from 'valibot'
import { restoreReasons } from '../../src/protocol/codes.ts'
import type { Unsealed } from '../../src/protocol/unseal.ts'
import type { TaskView } from '../../src/protocol/views.ts'
import { HandoffIcon, MessageIcon, TaskIcon } from '../host/primitives.ts'
import { BothRuns } from '../kit/both-runs.tsx'
import { CopyId } from '../kit/icon-button.tsx'
import { LabelledList } from '../kit/labelled.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { Tag, TASK_TONES } from '../kit/status.tsx'
import { FullText, Prose, Words } from '../kit/text.tsx'
import { ReviewButton } from '../kit/work.tsx'
import { useCopy, useWork } from '../state/app.ts'
import { useSay } from '../state/say.ts'
import { Evidence } from './evidence.tsx'
import { HandoffPackage } from './handoff-package.tsx'
import { lenientList, lenientText } from './lenient.ts'
import { LoggedReason } from './logged-reason.ts'
import { SharedWithWorker } from './shared.tsx'
import { Terms } from './terms.tsx'
import { ReportProse } from './worded-prose.tsx'

const Kind = v.fallback(v.picklist(['peer', 'brief', 'report', 'notice', 'handoff', 'check']), 'notice')
/** The plugin writes these letters itself. Each begins a turn of a task, as a brief does. */
const OwnKind = v.picklist(['review', 'findings', 'no-test', 'message'])
const Outcome = v.object({
  status: v.picklist(Object.keys(TASK_TONES) as TaskView['status'][]),
  note: v.optional(LoggedReason),
  steering: v.optional(LoggedReason),
})

const Data = v.object({
  check: lenientText,
  folder: lenientText,
  paths_claimed_for_you: lenientList,
  cancelled_with_it: lenientList,
})

const ICONS = {
  peer: MessageIcon,
  brief: TaskIcon,
  report: TaskIcon,
  notice: TaskIcon,
  check: TaskIcon,
  handoff: HandoffIcon,
}

/** This card shows a message from another agent, in the conversation that received it. */
export function MailCard({ mail, text }: { mail: Unsealed; text: string }): ReactNode {
  const [copy, say] = [useCopy(), useSay()]
  const own = v.is(OwnKind, mail.kind) ? mail.kind : undefined
  const kind = own ? 'brief' : v.parse(Kind, mail.kind)
  const Icon = ICONS[kind]
  const Body = kind === 'report' ? ReportProse : own ? FullText : Prose
  const { task, evidence } = useMemo(() => restoreReasons(mail.data), [mail])
  const outcome = v.parse(v.fallback(v.optional(Outcome), undefined), task)
  const data = v.parse(Data, mail.data)
  const work = useWork(mail.task)
  // Mail about a plan, and the person's words from the board, have no session as their author.
  const isOfPlan = mail.task?.startsWith('P-') === true
  const said = kind === 'brief' ? mail.requests : []
  const isPersons = said.length > 0 && !mail.body
  const planHeading = kind === 'report' ? copy.plans.report : copy.plans.update
  const ownHeading = own
    ? copy.cards.headings[own]
    : isPersons
      ? copy.cards.fromYou
      : isOfPlan
        ? planHeading
        : mail.kind === 'shared'
          ? copy.plans.fromPlan
          : undefined
  const notes = [outcome?.note, outcome?.steering].flatMap(note => (note ? [say(note)] : []))
  return (
    <article className="cs cs-card" aria-label={ownHeading ?? copy.cards.kinds[kind]}>
      <header className="cs-row cs-wrap">
        <div className="cs-row cs-lead">
          <Icon size={14} />
          <span className="cs-soft cs-fixed">{ownHeading ?? copy.cards.from[kind]}</span>
          {!ownHeading && <SessionLink id={mail.from} fallback={mail.names[mail.task ? 1 : 0]} />}
          {!ownHeading && <CopyId id={mail.from} />}
        </div>
        {!isPersons && mail.kind !== 'shared' && (
          <Tag>
            {kind === 'check' || (own && own !== 'findings') || (isOfPlan && !mail.body)
              ? copy.cards.byPlugin
              : copy.cards.notYou}
          </Tag>
        )}
      </header>
      {mail.task && (
        <div className="cs-card-title">
          <strong>
            <Words>{mail.names[0] ?? ''}</Words>
          </strong>
          <span className="cs-id">{mail.task}</span>
          {kind === 'check' && <Tag tone="error">{copy.evidence.verdicts.failed}</Tag>}
          {outcome && <Tag tone={TASK_TONES[outcome.status]}>{copy.taskStatus[outcome.status]}</Tag>}
          {kind === 'report' && work && (
            <span className="cs-actions">
              <ReviewButton id={work.id} />
            </span>
          )}
        </div>
      )}
      {notes.length > 0 && (
        <p className="cs-soft">
          <Words>{notes.join(' ')}</Words>
        </p>
      )}
      <BothRuns reason={outcome?.note} />
      {kind === 'handoff' ? (
        <HandoffPackage mail={mail} text={text} />
      ) : (
        mail.body && kind !== 'check' && <Body>{mail.body}</Body>
      )}
      <LabelledList
        label={copy.cards.yourWords}
        items={said.map((each, index) => (
          <div key={index} className="cs-said">
            <Prose>{each.text}</Prose>
          </div>
        ))}
      />
      <Terms label={copy.cards.check} items={[data.check]} />
      {kind === 'check' && mail.body && <FullText code>{mail.body}</FullText>}
      <Terms label={copy.cards.folder} items={[data.folder]} />
      <Terms label={copy.cards.paths} items={data.paths_claimed_for_you} />
      <Terms label={copy.cards.cancelledWithIt} items={data.cancelled_with_it} />
      <SharedWithWorker data={mail.data} />
      <Evidence data={evidence} />
    </article>
  )
}
