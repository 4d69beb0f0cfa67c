import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId } from 'react'
import { Input } from '../host/primitives.ts'
import { useCopy, useSection } from '../state/app.ts'
import type { Kind, SettingKey } from './fields.ts'
import { type ControlProps, ModelPicker, NameChoices, PairChoices, PresetChoice } from './pickers.tsx'
import { useSetting } from './use-setting.ts'

function Switch({ name, setting, shared }: ControlProps): ReactNode {
  // The settings file may say "yes" or hold a wrong value, so only the server knows whether the toggle is on.
  const on = useSection('settings')?.on.includes(name) ?? setting.text === 'true'
  return (
    <button
      type="button"
      role="switch"
      className="cs-switch"
      aria-checked={on}
      onClick={() => setting.save(!on)}
      {...shared}
    />
  )
}

function Typed({ kind, setting, shared }: ControlProps): ReactNode {
  const props = {
    ...shared,
    value: setting.text,
    spellCheck: false,
    onChange: (event: ChangeEvent<{ value: string }>) => setting.edit(event.target.value),
    onBlur: () => setting.save(),
  }
  const onKeyDown = (event: KeyboardEvent): unknown =>
    event.key === 'Enter' && !event.nativeEvent.isComposing && setting.save()
  if (kind === 'folders') return <textarea className="cs-textarea" rows={2} {...props} />
  return <Input className="cs-input" onKeyDown={onKeyDown} {...props} />
}

const CONTROLS = {
  toggle: Switch,
  preset: PresetChoice,
  model: ModelPicker,
  number: Typed,
  share: Typed,
  names: NameChoices,
  folders: Typed,
  pairs: PairChoices,
}

/** A field that is folded away still says what is wrong with it. */
export function FoldedField({ name, kind }: { name: SettingKey; kind: Kind }): ReactNode {
  const [{ settings: copy }, { problem }] = [useCopy(), useSetting(name, kind)]
  return (
    problem && (
      <p className="cs-error" role="alert">
        <strong>{copy.fields[name][0]}</strong> {problem}
      </p>
    )
  )
}

export function Field({ name, kind, locked = false }: { name: SettingKey; kind: Kind; locked?: boolean }): ReactNode {
  const { settings: copy } = useCopy()
  const setting = useSetting(name, kind)
  const id = useId()
  const [label, hint] = copy.fields[name]
  const Control = CONTROLS[kind]
  const shared = {
    id,
    disabled: setting.disabled || locked,
    'aria-describedby': `${id}-hint ${id}-problem`,
    'aria-invalid': setting.problem !== undefined,
  }
  return (
    <div className="cs-field" data-kind={kind}>
      <div className="cs-field-words">
        <div className="cs-row">
          <label htmlFor={id} title={name}>
            {label}
          </label>
          {setting.changed && (
            <button
              type="button"
              className="cs-more"
              aria-label={`${copy.reset}: ${label}`}
              disabled={setting.disabled}
              onClick={setting.reset}
            >
              {copy.reset}
            </button>
          )}
        </div>
        <p id={`${id}-hint`} className="cs-faint">
          {hint}
        </p>
      </div>
      <Control name={name} kind={kind} setting={setting} shared={shared} />
      {setting.problem && (
        <p id={`${id}-problem`} className="cs-error" role="alert">
          {setting.problem}
        </p>
      )}
    </div>
  )
}
