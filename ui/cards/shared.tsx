import type { ReactNode } from 'react'
import * as v from 'valibot'
import { Shared } from '../../src/protocol/shared.ts'
import { Fold } from '../kit/fold.tsx'
import { Labelled, LabelledList } from '../kit/labelled.tsx'
import { Prose, Words } from '../kit/text.tsx'
import { NoteList } from '../plans/notes.tsx'
import { useCopy } from '../state/app.ts'

export function Text({ label, children }: { label: string; children: string | undefined }): ReactNode {
  return (
    children && (
      <Labelled label={label}>
        <Prose>{children}</Prose>
      </Labelled>
    )
  )
}

/** Shows what a worker was told of its plan. `data` is that of its mail. */
export function SharedWithWorker({ data }: { data: unknown }): ReactNode {
  const { plans: copy } = useCopy()
  const { plan, notes } = v.parse(Shared, data)
  return (
    <>
      {plan && (
        <Fold label={copy.shared}>
          <div className="cs-stack">
            <Text label={copy.context}>{plan.context}</Text>
            <Text label={copy.saidToLeader}>{plan.person_said_to_the_leader}</Text>
            <LabelledList
              label={copy.otherTasks}
              items={plan.other_tasks.map(({ key, title }) => (
                <Words key={key}>{title}</Words>
              ))}
            />
          </div>
        </Fold>
      )}
      {notes && (
        <Labelled label={copy.notes}>
          <NoteList notes={notes} />
        </Labelled>
      )}
    </>
  )
}
