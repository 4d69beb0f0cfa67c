import type { RuntimeParts } from '../../runtime/parts.ts'
import { runCheck } from './check.ts'
import { hostChecks } from './host-checks.ts'
import { pluginChecks } from './plugin-checks.ts'
import { versions } from './versions.ts'

type Parts = Pick<RuntimeParts, 'host' | 'problems' | 'settings' | 'ledger' | 'reader' | 'roles' | 'commands'>

/** `/coordination-doctor`. Its report is meant for strangers, and it has to work when nothing else does. */
export function addDoctor(parts: Parts, wrongSettings: () => readonly string[]): void {
  parts.commands.add({
    name: 'coordination-doctor',
    description: 'Check the coordination plugin, and print a report that is safe to share',
    async run(session) {
      const checks = [...pluginChecks(parts, wrongSettings()), ...hostChecks(parts, session)]
      const results = await Promise.all(
        checks.map(async check => {
          const [status, detail] = await runCheck(check, parts.problems)
          return { status, line: `${status.padEnd(4)}  ${check[0]}: ${detail}` }
        }),
      )
      const failed = results.filter(({ status }) => status === 'FAIL').length
      const verdict = failed > 0 ? `${failed} of ${checks.length} checks failed.` : 'No check failed.'
      return [verdict, versions(), ...results.map(({ line }) => line)].join('\n')
    },
  })
}
