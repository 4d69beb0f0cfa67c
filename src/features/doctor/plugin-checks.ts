/** The plugin's own state, and its neighbours. */
import { SETTING_RANGES } from '../../config.ts'
import { FEATURE_NAMES, type FeatureName, whyUnavailable } from '../../host/needs.ts'
import { isOpen } from '../../ledger/task.ts'
import type { RefusalCode } from '../../protocol/refusal.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { messageOf } from '../../util/errors.ts'
import { type Check, type Finding, systemCodeOf } from './check.ts'

type Parts = Pick<SessionParts, 'host' | 'problems' | 'settings' | 'ledger'>

/** The plugins whose work this one does. */
const EARLIER = ['dsh-cross-session-agent', 'dsh-super-leader', 'dsh-session-resume', 'dsh-auto-handoff']

/** The ledger's own messages name its path. */
const FAULTS: Partial<Record<RefusalCode, string>> = {
  'second-host': 'another DSH process holds it; use that one, or stop it and restart this one',
  'ledger-damaged': 'damaged, and left as it is; repair it or move it away, then restart DSH',
  'ledger-newer': 'written by a newer release, and left as it is; update the plugin and restart DSH',
}

async function ledgerState({ host, ledger }: Parts): Promise<Finding> {
  if (host.lacks.sessions.length > 0) return ['note', 'not opened, and left as it is']
  const { fault, faultCode } = ledger
  if (fault)
    return ['FAIL', (faultCode && FAULTS[faultCode]) ?? `cannot be opened (${systemCodeOf(fault) ?? 'no code'})`]
  try {
    await ledger.rewrite()
  } catch (error) {
    const cause = systemCodeOf(error) ?? (messageOf(error).includes('read-only') ? 'read-only' : 'no code')
    return ['FAIL', `cannot be written (${cause})`]
  }
  const { data } = ledger
  const size = Buffer.byteLength(JSON.stringify(data))
  const open = `open tasks: ${data.tasks.filter(isOpen).length}, undelivered messages: ${data.mail.length}`
  return ['ok', `format ${data.version}, ${size} bytes, writable; ${open}, claims: ${data.claims.length}`]
}

function featureState({ host, ledger, settings }: Parts, feature: FeatureName): Finding {
  const why = whyUnavailable(feature, host)
  if (why) return ['FAIL', `off, because ${why}`]
  if (!settings()[feature]) return ['note', 'turned off']
  return ledger.fault ? ['note', 'does nothing without the ledger'] : ['ok', 'on']
}

function settingsState(wrong: readonly string[]): Finding {
  if (wrong.length === 0) return ['ok', 'understood']
  if (wrong.includes('')) return ['FAIL', 'not a mapping, so all have their defaults']
  // A key that is no setting is the person's own text.
  const known = wrong.filter(key => Object.hasOwn(SETTING_RANGES, key))
  return ['FAIL', `wrong values: ${known.join(', ') || 'none'}; unknown keys: ${wrong.length - known.length}`]
}

function earlierPlugins({ host }: Parts): Finding {
  const plugins = host.plugins()
  const found = EARLIER.flatMap(name => {
    // A row can name a package with a scope, a module inside it, or a folder.
    const rows = plugins.filter(row => row.name.split(/[/\\]/).includes(name))
    return rows.length > 0 ? [{ name, enabled: rows.some(row => row.enabled) }] : []
  })
  if (found.length === 0) return ['ok', 'none installed']
  const names = found.map(({ name, enabled }) => (enabled ? name : `${name} (disabled)`)).join(', ')
  const status = found.some(({ enabled }) => enabled) ? 'FAIL' : 'note'
  return [status, `${names}; remove with: dsh plugin --profile web remove <name>`]
}

export function pluginChecks(parts: Parts, wrongSettings: readonly string[]): Check[] {
  const recent = parts.problems.recent.length
  return [
    ...FEATURE_NAMES.map((feature): Check => [feature, () => featureState(parts, feature)]),
    ['settings', () => settingsState(wrongSettings)],
    ['ledger', () => ledgerState(parts)],
    ['earlier plugins', () => earlierPlugins(parts)],
    ['recent problems', () => (recent > 0 ? ['note', `${recent}, shown on the settings card`] : ['ok', 'none'])],
  ]
}
