/** DSH lets a plugin give a session's commands no variable but `DSH_*`. So a command is made to read a script first. */
import * as v from 'valibot'
import { bashWord, powerShellWord } from '../util/quote.ts'
import type { Access } from './access.ts'
import type { Hooks } from './hooks.ts'
import type { LiveSession } from './port.ts'

const ShellArguments = v.looseObject({ command: v.pipe(v.string(), v.regex(/\S/)) })

const PREFIXES = new Map([
  ['bash', (profile: string): string => `. ${bashWord(`${profile}.sh`)}; `],
  ['pwsh', (profile: string): string => `Get-Content -Raw -LiteralPath ${powerShellWord(`${profile}.ps1`)} | iex; `],
])

/** DSH labels a job with the line that it ran. This gives the line as the model wrote it. */
export function withoutProfile(label: string): string {
  return label.replace(/^(?:\. |Get-Content -Raw -LiteralPath )'.*?[/\\]profile\.(?:sh'|ps1' \| iex); /, '')
}

export function hookShellProfiles({ ctx }: Access, sessions: ReadonlyMap<string, LiveSession>, hooks: Hooks): void {
  ctx.on('tools/execute', async (exec, next) => {
    const prefixFor = PREFIXES.get(exec.name)
    const session = sessions.get(exec.agent?.id ?? '')
    const [profile] = prefixFor && session ? hooks.askNow('shellProfile', [session]) : []
    const original = exec.arguments
    if (!prefixFor || !profile || !v.is(ShellArguments, original)) return next()
    // The log and the approval card already have the original. On a host that freezes the call, this changes nothing.
    Reflect.set(exec, 'arguments', { ...original, command: prefixFor(profile) + original.command })
    try {
      return await next()
    } finally {
      Reflect.set(exec, 'arguments', original)
    }
  })
}
