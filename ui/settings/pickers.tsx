/** A setting that names things which exist is picked from a list, so that it cannot hold a typing mistake. */
import { type ReactNode, useState } from 'react'
import * as v from 'valibot'
import { CloseIcon, Input } from '../host/primitives.ts'
import { ActionButton } from '../kit/action-button.tsx'
import { ErrorNote } from '../kit/error-note.tsx'
import { ModelSelect } from '../kit/model-select.tsx'
import { SessionLink } from '../kit/session-link.tsx'
import { visible } from '../kit/text.tsx'
import { useAction, useQuery } from '../state/actions.ts'
import { useApp, useCopy, useSection } from '../state/app.ts'
import { call, Refused } from '../state/call.ts'
import type { Kind, SettingKey } from './fields.ts'
import { plainNumber } from './numbers.ts'
import type { Setting } from './use-setting.ts'

export interface ControlProps {
  readonly name: SettingKey
  readonly kind: Kind
  readonly setting: Setting
  readonly shared: { id: string; disabled: boolean; 'aria-describedby': string; 'aria-invalid': boolean }
}

const Names = v.fallback(v.array(v.string()), [])
const Pairs = v.fallback(v.array(v.object({ sessions: v.array(v.string()), maxMessages: v.number() })), [])

/** The settings file may spell a value in several ways, so the server says what it means. */
function useMeaning({ name, setting }: ControlProps): unknown {
  const { value: checked, stale } = useQuery('check-setting', { key: name, value: setting.value ?? null })
  return stale && Array.isArray(setting.value) ? setting.value : checked?.value
}

export function PresetChoice({ setting, shared }: ControlProps): ReactNode {
  const copy = useCopy()
  const presets = useQuery('setting-choices', {}).value?.workerPreset ?? []
  return (
    <select className="cs-select" value={setting.text} onChange={event => setting.save(event.target.value)} {...shared}>
      {[...new Set(['', ...presets, setting.text])].map(id => (
        <option key={id} value={id}>
          {id || copy.settings.defaultPreset}
        </option>
      ))}
    </select>
  )
}

export function ModelPicker({ name, setting, shared }: ControlProps): ReactNode {
  const { settings: copy } = useCopy()
  const none = name === 'reviewerModel' ? copy.leadersModel : name === 'workerModel' ? copy.defaultPreset : copy.noModel
  return <ModelSelect value={setting.text} none={none} onChange={setting.save} {...shared} />
}

/** DSH has no list of the tools of other plugins, so such a tool is typed, and added only if it exists. */
function OtherTool({ disabled, onAdd }: { disabled: boolean; onAdd: (name: string) => void }): ReactNode {
  const { page } = useApp()
  const { settings: copy } = useCopy()
  const action = useAction()
  const [typed, setTyped] = useState('')
  const name = typed.trim()
  async function add(): Promise<void> {
    if (!(await call(page, 'has-tool', { name }))) throw new Refused({ error: copy.noSuchTool(name) })
    onAdd(name)
    setTyped('')
  }
  return (
    <div className="cs-row cs-wrap cs-adder">
      <Input
        className="cs-input cs-lead"
        aria-label={copy.otherTool}
        placeholder={copy.otherTool}
        value={typed}
        disabled={disabled}
        onChange={event => setTyped(event.target.value)}
        onKeyDown={event => event.key === 'Enter' && !event.nativeEvent.isComposing && name && action.attempt(add)}
      />
      <ActionButton disabled={disabled || action.busy || !name} onClick={() => action.attempt(add)}>
        {copy.add}
      </ActionButton>
      <ErrorNote error={action.error} />
    </div>
  )
}

export function NameChoices(props: ControlProps): ReactNode {
  const { name: key, setting, shared } = props
  const { settings: copy } = useCopy()
  const meaning = useMeaning(props)
  const chosen = v.parse(Names, setting.saving ?? meaning)
  const known = useQuery('setting-choices', {}, chosen).value?.[key]
  const toggle = (name: string, on: boolean): void =>
    setting.save([...chosen.filter(each => each !== name), ...(on ? [name] : [])])
  return (
    <div className="cs-picker" id={shared.id} role="group" aria-label={copy.fields[key][0]}>
      {[...new Set([...(known ?? []), ...chosen])].map(name => (
        <label key={name} className="cs-choice">
          <input
            type="checkbox"
            checked={chosen.includes(name)}
            disabled={shared.disabled}
            onChange={event => toggle(name, event.target.checked)}
          />
          <span>
            {visible(name)} {known?.includes(name) === false && <span className="cs-error">{copy.unknownName}</span>}
          </span>
        </label>
      ))}
      {key === 'allowTools' && <OtherTool disabled={shared.disabled} onAdd={name => toggle(name, true)} />}
    </div>
  )
}

export function PairChoices(props: ControlProps): ReactNode {
  const { name: key, setting, shared } = props
  const { settings: copy, untitled } = useCopy()
  const pairs = v.parse(Pairs, useMeaning(props))
  const lines = useSection('lines')?.filter(({ leader }) => !leader) ?? []
  const [first, setFirst] = useState('')
  const [second, setSecond] = useState('')
  const [most, setMost] = useState('20')
  // Only sessions in one folder can be peers.
  const folder = lines.find(({ sessionId }) => sessionId === first)?.folder
  const partners = lines.filter(line => line.folder === folder && line.sessionId !== first)
  const choice = (label: string, value: string, set: (id: string) => void, among: typeof lines): ReactNode => (
    <select
      className="cs-select"
      aria-label={label}
      value={value}
      disabled={shared.disabled}
      onChange={event => set(event.target.value)}
    >
      <option value="">{label}</option>
      {among.map(({ sessionId, title }) => (
        <option key={sessionId} value={sessionId}>
          {visible(title ?? untitled)}
        </option>
      ))}
    </select>
  )
  function add(): void {
    const others = pairs.filter(({ sessions }) => !sessions.includes(first) || !sessions.includes(second))
    setting.save([...others, { sessions: [first, second], maxMessages: plainNumber(most) }])
  }
  return (
    <div className="cs-picker" id={shared.id} role="group" aria-label={copy.fields[key][0]}>
      {pairs.map((pair, index) => (
        <div key={index} className="cs-row cs-wrap cs-adder">
          <SessionLink id={pair.sessions[0] ?? ''} fallback={pair.sessions[0]} />↔
          <SessionLink id={pair.sessions[1] ?? ''} fallback={pair.sessions[1]} />
          <span className="cs-faint">{copy.messages(pair.maxMessages)}</span>
          <button
            type="button"
            className="cs-icon-button"
            aria-label={copy.removePair}
            disabled={shared.disabled}
            onClick={() => setting.save(pairs.toSpliced(index, 1))}
          >
            <CloseIcon size={12} />
          </button>
        </div>
      ))}
      <div className="cs-row cs-wrap cs-adder">
        {choice(copy.firstSession, first, setFirst, lines)}
        {choice(copy.secondSession, second, setSecond, partners)}
        <span className="cs-faint">{copy.mostMessages}</span>
        <Input
          className="cs-input cs-few"
          aria-label={copy.mostMessages}
          value={most}
          disabled={shared.disabled}
          onChange={event => setMost(event.target.value)}
        />
        <ActionButton
          disabled={shared.disabled || !partners.some(({ sessionId }) => sessionId === second)}
          onClick={add}
        >
          {copy.add}
        </ActionButton>
      </div>
    </div>
  )
}
