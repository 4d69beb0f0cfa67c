/** The review opens on the story of the work: what was asked, what each task did, and what was found. */
import type { ReactNode } from 'react'
import { canBeTakenIn } from '../../src/protocol/reasons/findings.ts'
import type { Story as Told } from '../../src/protocol/story.ts'
import type { PlanView, Review, TaskView } from '../../src/protocol/views.ts'
import { dollars } from '../../src/util/text.ts'
import { CheckResult, LeftOut } from '../cards/check-result.tsx'
import { Text } from '../cards/shared.tsx'
import { useReviewCopy } from '../copy/review.ts'
import { compact } from '../kit/amounts.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { Findings } from '../kit/findings.tsx'
import { Labelled, LabelledList } from '../kit/labelled.tsx'
import { ProofTags } from '../kit/proof.tsx'
import { Publication } from '../kit/publication.tsx'
import { ReviewerReport, SkipReview } from '../kit/reviewer.tsx'
import { Tag, TASK_TONES } from '../kit/status.tsx'
import { Sentence, Words } from '../kit/text.tsx'
import { Diffstat, Outcome } from '../kit/work.tsx'
import { useTasksOf } from '../plans/progress.tsx'
import { useAction } from '../state/actions.ts'
import { useCopy, useFeed } from '../state/app.ts'
import { useSay } from '../state/say.ts'
import { StoryTask } from './story-task.tsx'
import { Threads } from './threads.tsx'

interface Props {
  readonly review: Review
  readonly work: TaskView | PlanView | undefined
  readonly told: Told | undefined
  readonly onShow: (part: string) => void
  readonly refresh: () => void
}

function Standing({ review: { diffstat, part }, work, told, onShow }: Props): ReactNode {
  const [{ taskStatus, plans, context }, copy] = [useCopy(), useReviewCopy()]
  const action = useAction()
  const { tokens, cost } = useFeed(({ sections }) => sections.bills?.[work?.id ?? '']) ?? told?.bill ?? {}
  return (
    <>
      <div className="cs-row cs-wrap">
        {work && work.status !== 'completed' && <Tag tone={TASK_TONES[work.status]}>{taskStatus[work.status]}</Tag>}
        {work && <Outcome work={work} />}
        {work && 'proof' in work && <ProofTags {...work} />}
        <Diffstat {...diffstat} />
        {Boolean(tokens) && (
          <span className="cs-faint" title={plans.estimate}>
            {context.tokens(compact(tokens ?? 0))}
            {cost !== undefined && ` · ${plans.about(dollars(cost))}`}
          </span>
        )}
        {work && <SkipReview work={work} action={action} />}
        {work && diffstat.files > 0 && (
          <span className="cs-actions">
            <button type="button" className="cs-more" onClick={() => onShow(part)}>
              {copy.toChanges}
            </button>
          </span>
        )}
      </div>
      <ErrorNote error={action.error} />
    </>
  )
}

export function Story(props: Props): ReactNode {
  const { review, work, told } = props
  const [{ review: copy }, more, say] = [useCopy(), useReviewCopy(), useSay()]
  const { source, check, doubts, reviewer, leftOut, leftOutMore, canMerge, isAsLastRead } = review
  const ofPlan = useTasksOf(work?.id ?? '')
  const isAlone = work !== undefined && 'worker' in work
  const isDropped = ({ status }: TaskView): boolean => status === 'cancelled' && work?.status !== 'cancelled'
  const tasks = isAlone ? [work] : ofPlan.filter(task => !isDropped(task))
  const example = leftOut.find(({ reason }) => canBeTakenIn(reason.code))
  const refusal = work?.merge?.state === 'refused' ? work.merge.reason : undefined
  const list = (
    <ul className="cs-stack">
      {tasks.map(task => (
        <StoryTask
          key={task.id}
          {...props}
          task={task}
          isAlone={isAlone}
          told={told?.tasks.find(({ id }) => id === task.id)}
        />
      ))}
    </ul>
  )
  return (
    <div className="cs-stack cs-story">
      <Standing {...props} />
      {work && <Publication work={work} />}
      {source === 'shared' && <p className="cs-faint">{copy.shared}</p>}
      {source === 'commit' && work?.open && (
        <p className="cs-faint">{isAsLastRead ? more.asLastRead : isAlone ? copy.savedSoFar : copy.landedSoFar}</p>
      )}
      <Findings items={refusal ? [refusal, ...doubts] : doubts} />
      <Text label={more.asked}>{told?.asked}</Text>
      {work && (isAlone ? list : <Labelled label={more.tasks}>{list}</Labelled>)}
      <LabelledList
        label={more.dropped}
        items={ofPlan.filter(isDropped).map(({ id, title, note }) => (
          <p key={id}>
            <Words>{title}</Words> <span className="cs-soft">{note && <Words>{say(note)}</Words>}</span>
          </p>
        ))}
      />
      {check && <CheckResult {...check} />}
      <ReviewerReport result={reviewer} />
      <LeftOut files={leftOut} more={leftOutMore} />
      {canMerge && work && example && (
        <p className="cs-faint">
          <Sentence>{copy.includeHint(work.id, example.path)}</Sentence>
        </p>
      )}
      {told && <Threads threads={told.threads} />}
    </div>
  )
}
