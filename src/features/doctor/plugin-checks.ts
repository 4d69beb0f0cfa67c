/** These checks look at the plugin's own state, and for plugins that conflict with it. */
import { SETTING_RANGES } from '../../config.ts'
import { unmetNeeds } from '../../host/needs.ts'
import { isOpen } from '../../ledger/task.ts'
import { FEATURE_NAMES, type FeatureName } from '../../protocol/names.ts'
import type { Reason } from '../../protocol/reasons/index.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { messageOf } from '../../util/errors.ts'
import { PLUGIN_DETAILS } from '../../wording/doctor.ts'
import { toModel } from '../../wording/say.ts'
import type { Localized } from '../../wording/voices.ts'
import { type CheckResult, type Checks, systemCodeOf } from './check.ts'

type Parts = Pick<SessionParts, 'host' | 'problems' | 'settings' | 'ledger'>

/** This plugin replaces these, and they conflict with it. */
const EARLIER = ['dsh-cross-session-agent', 'dsh-super-leader', 'dsh-session-resume', 'dsh-auto-handoff']

/** The ledger's own messages name its path, so the report has other words for these faults. */
const FAULTS: Partial<Record<Reason['code'], Localized>> = {
  'second-host': PLUGIN_DETAILS.ledgerHeld,
  'ledger-damaged': PLUGIN_DETAILS.ledgerDamaged,
  'ledger-newer': PLUGIN_DETAILS.ledgerNewer,
}

async function ledgerState({ ledger }: Parts): Promise<CheckResult> {
  const { fault } = ledger
  if (fault?.code === 'host-unusable') return ['note', PLUGIN_DETAILS.ledgerNotOpened]
  if (fault) return ['FAIL', FAULTS[fault.code] ?? PLUGIN_DETAILS.ledgerUnopenable(systemCodeOf(toModel(fault)))]
  try {
    await ledger.rewrite()
  } catch (error) {
    const code = systemCodeOf(error)
    const isReadOnly = code === undefined && messageOf(error).includes('read-only')
    return ['FAIL', isReadOnly ? PLUGIN_DETAILS.ledgerReadOnly : PLUGIN_DETAILS.ledgerUnwritable(code)]
  }
  const { data } = ledger
  const counts = {
    format: data.version,
    bytes: Buffer.byteLength(JSON.stringify(data)),
    tasks: data.tasks.filter(isOpen).length,
    mail: data.mail.length,
    claims: data.claims.length,
  }
  return ['ok', PLUGIN_DETAILS.ledgerSound(counts)]
}

function featureState({ host, ledger, settings }: Parts, feature: FeatureName): CheckResult {
  const unmet = unmetNeeds(feature, host)
  if (unmet.length > 0) return ['FAIL', PLUGIN_DETAILS.unavailable(unmet)]
  if (!settings()[feature]) return ['note', PLUGIN_DETAILS.turnedOff]
  return ledger.fault ? ['note', PLUGIN_DETAILS.withoutLedger] : ['ok', PLUGIN_DETAILS.on]
}

function settingsState(wrong: readonly string[]): CheckResult {
  if (wrong.length === 0) return ['ok', PLUGIN_DETAILS.understood]
  if (wrong.includes('')) return ['FAIL', PLUGIN_DETAILS.noMapping]
  // An unknown key is the person's own text, so the report only counts it.
  const known = wrong.filter(key => Object.hasOwn(SETTING_RANGES, key))
  return ['FAIL', PLUGIN_DETAILS.wrongSettings(known, wrong.length - known.length)]
}

function earlierPlugins({ host }: Parts): CheckResult {
  const plugins = host.plugins()
  const found = EARLIER.flatMap(name => {
    // A row can name a package with a scope, a module inside it, or a folder.
    const rows = plugins.filter(row => row.name.split(/[/\\]/).includes(name))
    return rows.length > 0 ? [{ name, enabled: rows.some(row => row.enabled) }] : []
  })
  if (found.length === 0) return ['ok', PLUGIN_DETAILS.noneInstalled]
  const status = found.some(({ enabled }) => enabled) ? 'FAIL' : 'note'
  return [status, PLUGIN_DETAILS.earlierPlugins(found)]
}

export function pluginChecks(parts: Parts, wrongSettings: readonly string[]): Checks {
  const recent = parts.problems.recent.length
  return {
    ...Object.fromEntries(FEATURE_NAMES.map(feature => [feature, () => featureState(parts, feature)])),
    settings: () => settingsState(wrongSettings),
    ledger: () => ledgerState(parts),
    'earlier plugins': () => earlierPlugins(parts),
    'recent problems': () =>
      recent > 0 ? ['note', PLUGIN_DETAILS.problems(recent)] : ['ok', PLUGIN_DETAILS.noProblems],
  }
}
