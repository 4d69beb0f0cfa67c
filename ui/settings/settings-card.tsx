import { type ReactNode, useState } from 'react'
import { DownIcon } from '../host/primitives.ts'
import { Fold } from '../kit/fold.tsx'
import { hasProblems, Problems } from '../kit/problems.tsx'
import { Tag } from '../kit/status.tsx'
import { useApp, useCopy, useFeed, useSection, useStore } from '../state/app.ts'
import { Field } from './field.tsx'
import { type Feature, FEATURES, FIELDS } from './fields.ts'

function FeatureSettings({ feature }: { feature: Feature }): ReactNode {
  const { settings: copy } = useCopy()
  const { wrong, unmet } = useSection('settings') ?? {}
  const lacks = unmet?.[feature]?.map(capability => copy.capabilities[capability]) ?? []
  const keys = (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).filter(key => FIELDS[key][0] === feature)
  return (
    <section className="cs-feature" aria-label={copy.fields[feature][0]}>
      <Field name={feature} kind="toggle" locked={lacks.length > 0} />
      {lacks.length > 0 && (
        <p className="cs-error" role="status">
          {copy.unavailable(lacks)}
        </p>
      )}
      {keys.length > 0 && (
        <Fold label={copy.count(keys.length)} startsOpen={keys.some(key => wrong?.includes(key))}>
          {keys.map(key => (
            <Field key={key} name={key} kind={FIELDS[key][1]} />
          ))}
        </Fold>
      )}
    </section>
  )
}

export function SettingsCard({ alone = false }: { alone?: boolean }): ReactNode {
  const { settings: copy } = useCopy()
  const { writable } = useStore(useApp().page.settings)
  const troubled = useFeed(
    state => hasProblems(state) || Object.values(state.sections.settings?.unmet ?? {}).flat().length > 0,
  )
  const [open, setOpen] = useState(alone)
  return (
    <li className="cs cs-settings" data-open={open}>
      <button type="button" className="cs-settings-head" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className="cs-grow">
          <strong>{copy.title}</strong>
          <span>{copy.description}</span>
        </span>
        {troubled && <Tag tone="error">{copy.problem}</Tag>}
        <DownIcon />
      </button>
      {open && (
        <div className="cs-settings-body">
          <Problems />
          {!writable && <p className="cs-soft">{copy.readOnly}</p>}
          {FEATURES.map(feature => (
            <FeatureSettings key={feature} feature={feature} />
          ))}
        </div>
      )}
    </li>
  )
}
