/** The slash commands of this feature read what the person typed in these ways. */
import type { LiveSession } from '../../host/port.ts'
import { refusalFor } from '../../wording/say.ts'

export function cwdOf({ header: { cwd } }: LiveSession): string {
  if (cwd === undefined) throw refusalFor({ code: 'no-working-directory' })
  return cwd
}

/** People quote a path that has a space in it, and the page's file picker puts an @ before one. */
export function pathsTyped(input: string): string[] {
  return [input, input.replace(/^@/, '').replace(/^(["'`])(.*)\1$/, '$2')]
}
