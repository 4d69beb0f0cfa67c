/** A configuration can name programs for git to run. This file finds those that no fixed setting switches off. */

export interface Programs {
  /** Since git 2.54, `hook.<name>.command` defines a hook, which `core.hooksPath` does not affect. */
  readonly hooks: readonly string[]
  /** The repository's own configuration, which a session in the sandbox can write, names another program. */
  readonly areOwn: boolean
  /** The repository's own configuration goes on in other files, which can differ from one work tree to the next. */
  readonly isSpread: boolean
}

export const NO_PROGRAMS: Programs = { hooks: [], areOwn: false, isSpread: false }

/** These arguments make git print what `programsIn` reads. */
export const LIST_KEYS = ['config', '--list', '--name-only', '--show-scope', '-z']

/** Git runs these for the content of files, for signatures, or to fetch what a partial clone or LFS lacks. */
const NAMES_PROGRAM = [
  /^filter\..*\.(?:clean|smudge|process)$/s,
  /^merge\..*\.driver$/s,
  /^diff\.(?:external|.*\.(?:command|textconv))$/s,
  /^gpg\.(?:.*\.)?(?:program|defaultkeycommand)$/s,
  /^core\.(?:sshcommand|askpass|alternaterefscommand)$/,
  /^credential\.(?:.*\.)?helper$/s,
  /^lfs\.(?:extension|customtransfer)\./i,
]

const LEADS_ELSEWHERE = /^(?:include\.|includeif\.|extensions\.worktreeconfig$)/

export function programsIn(output: string): Programs {
  const entries = Array.from(output.matchAll(/([^\0]*)\0([^\0]*)\0/g), ([, scope = '', key = '']) => ({ scope, key }))
  const own = entries.filter(({ scope }) => scope === 'local' || scope === 'worktree').map(({ key }) => key)
  return {
    hooks: [...new Set(entries.flatMap(({ key }) => /^hook\.(.+)\.event$/s.exec(key)?.[1] ?? []))],
    areOwn: own.some(key => NAMES_PROGRAM.some(pattern => pattern.test(key))),
    isSpread: own.some(key => LEADS_ELSEWHERE.test(key)),
  }
}
