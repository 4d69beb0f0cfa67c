import type { ReactNode } from 'react'
import { FEATURE_NAMES, type FeatureName } from '../../src/protocol/names.ts'
import { AllowNotifications } from '../attention/allow-notifications.tsx'
import { Fold } from '../kit/fold.tsx'
import { Problems } from '../kit/problems.tsx'
import { useSteadyControls } from '../kit/steady.ts'
import { useApp, useCopy, useSection, useStore } from '../state/app.ts'
import { Field, FoldedField } from './field.tsx'
import { FIELDS } from './fields.ts'

function FeatureSettings({ feature }: { feature: FeatureName }): ReactNode {
  const { settings: copy, problems } = useCopy()
  const { wrong, unmet } = useSection('settings') ?? {}
  const { memory } = useApp()
  const lacks = unmet?.[feature] ?? []
  const keys = (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).filter(key => FIELDS[key][0] === feature)
  return (
    <section className="cs-feature" aria-label={copy.fields[feature][0]}>
      <Field name={feature} kind="toggle" locked={lacks.length > 0} />
      {lacks.length > 0 && (
        <p className="cs-error" role="status">
          {problems.standsDown(copy.fields[feature][0], lacks)}
        </p>
      )}
      {keys.length > 0 && (
        <Fold
          label={copy.count(keys.length)}
          closed={keys.map(key => (
            <FoldedField key={key} name={key} kind={FIELDS[key][1]} />
          ))}
          startsOpen={keys.some(key => wrong?.includes(key) || memory.cell<unknown>(`trouble ${key}`, undefined).get())}
        >
          {keys.map(key => (
            <Field key={key} name={key} kind={FIELDS[key][1]} />
          ))}
        </Fold>
      )}
    </section>
  )
}

/** The card stands on the plugin's own page under Plugins, where DSH puts the title and the description above it. */
export function SettingsCard(): ReactNode {
  const { settings: copy } = useCopy()
  const { writable } = useStore(useApp().page.settings)
  const root = useSteadyControls<HTMLDivElement>()
  return (
    <div ref={root} className="cs cs-settings cs-steadied">
      <Problems />
      {!writable && <p className="cs-soft">{copy.readOnly}</p>}
      {FEATURE_NAMES.map(feature => (
        <FeatureSettings key={feature} feature={feature} />
      ))}
      <section className="cs-feature" aria-label={copy.fields.notify[0]}>
        <Field name="notify" kind="toggle" />
        <AllowNotifications explains />
      </section>
    </div>
  )
}
