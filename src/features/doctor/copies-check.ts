/** This check says how much the copies of uncommitted work take, and what they do not cover. It names no file. */
import { gaps, lostWork } from '../../changes/overview.ts'
import type { ChangeParts } from '../../changes/parts.ts'
import type { LiveSession } from '../../host/port.ts'
import type { Gap } from '../../protocol/reasons/changes.ts'
import { PLUGIN_DETAILS } from '../../wording/doctor.ts'
import { toPerson } from '../../wording/say.ts'
import type { Localized } from '../../wording/voices.ts'
import type { CheckResult } from './check.ts'

type Parts = Pick<ChangeParts, 'ledger' | 'directory' | 'changes'>

function withoutNames(gap: Gap): Localized {
  if (gap.code !== 'gap-large') return toPerson(gap)
  const { files, megabytes } = gap.params
  return PLUGIN_DETAILS.largeFiles(files.names.length + files.more, megabytes)
}

export async function copiesState({ ledger, directory, changes }: Parts, session: LiveSession): Promise<CheckResult> {
  if (!changes.isOn) return ['note', ledger.fault ? PLUGIN_DETAILS.withoutLedger : PLUGIN_DETAILS.turnedOff]
  const own = directory.folderOf(session.header)
  const root = own && changes.rootOf(own, own)
  if (root) await (await changes.open(root)).refresh(true)
  const stores = (await changes.folders()).map(({ store }) => store).filter(({ bytes }) => bytes > 0)
  const megabytes = stores.reduce((sum, { bytes }) => sum + bytes / 1_000_000, 0).toFixed(1)
  const state = PLUGIN_DETAILS.copiesSound(stores.length, megabytes, (await lostWork(changes)).length)
  const found = (await gaps(changes)).map(({ gap }) => gap)
  if (found.length === 0) return ['ok', state]
  const distinct = new Map(found.map(withoutNames).map(text => [text.en, text]))
  return [
    found.some(({ code }) => code === 'gap-disk') ? 'FAIL' : 'note',
    PLUGIN_DETAILS.copiesLacking(state, [...distinct.values()]),
  ]
}
