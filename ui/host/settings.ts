/** This file reads and writes the plugin's row of DSH's settings. */
import * as v from 'valibot'
import { NAMESPACE } from '../../src/protocol/names.ts'
import type { Members } from './members.ts'
import type { SettingsStore, StoredSettings } from './port.ts'
import type { SettingsForm } from './services.ts'

const Values = v.fallback(v.record(v.string(), v.unknown()), {})
const Snapshot = v.object({ status: v.string(), value: Values, user: Values, writable: v.boolean() })
const Writer = v.object({ set: v.function(), unset: v.function() })

const UNKNOWN: StoredSettings = { values: {}, changed: [], writable: false }

export function settingsOf(members: Members): SettingsStore {
  let form: SettingsForm | undefined
  const { get, subscribe } = members.follow('configForms', 'configForms.get', UNKNOWN, forms => {
    form = forms.get(NAMESPACE)
    v.assert(Writer, form)
    return {
      source: form,
      read(snapshot) {
        const { status, value, user, writable } = v.parse(Snapshot, snapshot)
        return { values: value, changed: Object.keys(user), writable: writable && status === 'ready' }
      },
    }
  })
  return {
    get,
    subscribe,
    set: async (key, value) => (await (value === undefined ? form?.unset(key) : form?.set(key, value))) === true,
  }
}
