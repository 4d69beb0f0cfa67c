import { useRef, useState } from 'react'
import { useExplain } from '../kit/error-note.tsx'
import { useApp, useCopy, useRemembered, useSection, useStore } from '../state/app.ts'
import { call } from '../state/call.ts'
import { fromText, type Kind, type SettingKey, toText } from './fields.ts'
import { parseCount, plainNumber, rounded } from './numbers.ts'

type Trouble = 'wrong' | 'unsaved' | { readonly error: unknown }

export interface Setting {
  /** The text is what the person is typing, or else the stored value. */
  readonly text: string
  readonly value: unknown
  /** This value is on its way to DSH, so a further click must build on it. */
  readonly saving: unknown
  readonly changed: boolean
  readonly disabled: boolean
  readonly problem: string | undefined
  edit(text: string): void
  /** Stores `value`, or by default what was typed, if the server's rules take it. */
  save(value?: unknown): void
  reset(): void
}

export function useSetting(key: SettingKey, kind: Kind): Setting {
  const { page, memory } = useApp()
  const [copy, explain] = [useCopy(), useExplain()]
  const { values, changed, writable } = useStore(page.settings)
  const { known, wrong } = useSection('settings') ?? {}
  // A click elsewhere can close the card, and what was typed is then still there, with its trouble, when it is opened again.
  const [draft, setDraft] = useRemembered<string | undefined>(`setting ${key}`, undefined)
  const [saving, setSaving] = useState<unknown>()
  const [trouble, setTrouble] = useRemembered<Trouble | undefined>(`trouble ${key}`, undefined)
  // Changes run in order, because a click on Reset also leaves the field, which saves it, and the reset must come last.
  const queue = useRef(Promise.resolve())

  function enqueue(change: () => Promise<Trouble | undefined>): void {
    queue.current = queue.current.then(async () => {
      const outcome = await change().catch((error: unknown) => ({ error }))
      setTrouble(outcome)
      if (!outcome && memory.cell(`setting ${key}`, draft).get() === draft) setDraft(undefined)
    })
  }
  const store = async (value: unknown): Promise<Trouble | undefined> =>
    (await page.settings.set(key, value)) ? undefined : 'unsaved'

  function problemOf(): string | undefined {
    if (typeof trouble === 'object') return explain(trouble.error)
    if (trouble === 'unsaved') return copy.settings.unsaved
    if (!trouble && !wrong?.includes(key)) return undefined
    const [range, typed] = [known?.[key], plainNumber(draft ?? '')]
    const meant = /^\d+,\d/.test(typed) && typed.replace(',', '.')
    if (trouble && meant && (range ? parseCount(meant) : Number(meant))) return copy.settings.comma(meant)
    const { expects } = copy.settings
    return range ? expects.range(...range) : (expects.byKey[key] ?? expects.byKind[kind])
  }

  return {
    text: draft ?? toText(values[key]),
    value: values[key],
    saving,
    changed: changed.includes(key) || trouble === 'wrong',
    disabled: !writable,
    problem: problemOf(),
    edit: setDraft,
    save(value = draft === undefined ? undefined : fromText(kind, draft)) {
      if (value === undefined) return
      setSaving(value)
      enqueue(async () => {
        const checked = await call(page, 'check-setting', { key, value })
        if (!checked.valid) return 'wrong'
        // A folder is kept as it was typed, with its "~".
        if (kind === 'folders') return store(value)
        return store(typeof checked.value === 'number' ? rounded(checked.value) : checked.value)
      })
      void queue.current.then(() => setSaving((latest: unknown) => (latest === value ? undefined : latest)))
    },
    reset: () => enqueue(() => store(undefined)),
  }
}
