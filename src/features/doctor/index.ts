import type { RuntimeParts } from '../../runtime/parts.ts'
import { checkLine, type CheckName, doctorVerdict } from '../../wording/doctor.ts'
import { joinTexts, untranslated } from '../../wording/voices.ts'
import { type Check, runCheck } from './check.ts'
import { copiesState } from './copies-check.ts'
import { hostChecks } from './host-checks.ts'
import { pluginChecks } from './plugin-checks.ts'
import { versions } from './versions.ts'
import { worktreeTrial } from './worktree-check.ts'

/**
 * Adds `/coordination-doctor`. Its report must be safe to show to strangers, and it must work when nothing else does.
 */
export function addDoctor(parts: RuntimeParts, wrongSettings: () => readonly string[]): void {
  parts.commands.add({
    name: 'coordination-doctor',
    async run(session) {
      const checks = Object.entries({
        ...pluginChecks(parts, wrongSettings()),
        copies: () => copiesState(parts, session),
        ...hostChecks(parts, session),
        checkouts: () => worktreeTrial(parts, session),
      }) as [CheckName, Check][]
      const results = await Promise.all(
        checks.map(async check => {
          const [status, detail] = await runCheck(check, parts.problems)
          return { status, line: checkLine(status, check[0], detail) }
        }),
      )
      const failed = results.filter(({ status }) => status === 'FAIL').length
      const lines = [doctorVerdict(failed, checks.length), untranslated(versions()), ...results.map(({ line }) => line)]
      return joinTexts(lines, '\n')
    },
  })
}
