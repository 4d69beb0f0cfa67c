import type { LiveSession } from '../../host/port.ts'
import type { SessionParts } from '../../sessions/parts.ts'
import { inheritedPreset } from '../../sessions/permissions.ts'
import { refusalFor } from '../../wording/say.ts'
import { successorTitle } from '../../wording/titles.ts'

/** Makes a blank session that is set up like `old`. After a crash, the same call finds that session again. */
export async function makeSuccessor(
  { host, reader, lines }: Pick<SessionParts, 'host' | 'reader' | 'lines'>,
  old: LiveSession,
  id: string,
): Promise<LiveSession> {
  const { header, preset, permission, title } = reader.of(old)
  const permissionPreset = inheritedPreset(permission, host.permissionPresets())
  if (!permissionPreset) throw refusalFor({ code: 'no-preset-for-successor' })
  if (header.cwd === undefined) throw refusalFor({ code: 'no-folder-for-successor' })

  const successor = await host.createSession({ id, cwd: header.cwd, preset })
  successor.setPermission(permissionPreset)
  if (old.inPlanMode()) successor.enterPlanMode()
  successor.rename(successorTitle(title, lines.sessions(lines.of(old.id)).length + 1, host.language()))
  await successor.flush()
  return successor
}
