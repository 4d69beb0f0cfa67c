import type { Core } from '../core.ts'
import { runCheck } from './check.ts'
import { hostChecks } from './host-checks.ts'
import { pluginChecks } from './plugin-checks.ts'
import { versions } from './versions.ts'

/** `/coordination-doctor`. Its report is meant for strangers, and it has to work when nothing else does. */
export function addDoctor(core: Core, wrongSettings: () => readonly string[]): void {
  core.commands.add({
    name: 'coordination-doctor',
    description: 'Check the coordination plugin, and print a report that is safe to share',
    async run(session) {
      const checks = [...pluginChecks(core, wrongSettings()), ...hostChecks(core, session)]
      const results = await Promise.all(
        checks.map(async check => {
          const [status, detail] = await runCheck(check, core.problems)
          return { status, line: `${status.padEnd(4)}  ${check[0]}: ${detail}` }
        }),
      )
      const failed = results.filter(({ status }) => status === 'FAIL').length
      const verdict = failed > 0 ? `${failed} of ${checks.length} checks failed.` : 'No check failed.'
      return [verdict, versions(), ...results.map(({ line }) => line)].join('\n')
    },
  })
}
