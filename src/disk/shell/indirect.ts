/** This file spells out the git commands that a line runs without showing them: in submodules, and through an alias. */
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { bashWord } from '../../util/quote.ts'
import type { Host } from '../../host/port.ts'
import { isWithin } from '../../util/paths.ts'
import { Git } from '../git/git.ts'
import { checkoutOf, entryAt, statOf } from '../spelling.ts'
import { riskyGitCommandsOf } from './git.ts'
import { type Invocation, invocationsOf, type Words } from './parse.ts'
import { gitCommandOf } from './writes.ts'

/** Git lets no alias replace a command of its own, so it is not asked about these. */
const USUAL = new Set(
  `add am apply archive bisect blame branch cat-file check-ignore checkout checkout-index cherry-pick clean clone commit
   config describe diff diff-tree fetch for-each-ref format-patch grep hash-object help init lfs log ls-files ls-remote
   ls-tree merge merge-base mv pull push read-tree rebase reflog remote reset restore rev-list rev-parse revert rm
   shortlog show show-ref stage stash status submodule switch symbolic-ref tag update-index update-ref version
   worktree`.split(/\s+/),
)

const MAX_ALIAS_DEPTH = 3
const MAX_GITMODULES_BYTES = 100_000

/** Lists the submodules that are checked out, and those inside them. */
function submodulesOf(checkout: string): string[] {
  const file = join(checkout, '.gitmodules')
  const stats = entryAt(file)
  if (!stats?.isFile() || stats.size > MAX_GITMODULES_BYTES) return []
  return Array.from(readFileSync(file, 'utf8').matchAll(/^[ \t]*path *= *"?([^"\r\n]+)/gm), ([, path = '']) =>
    resolve(checkout, path.trim()),
  )
    .filter(folder => folder !== checkout && isWithin(checkout, folder) && entryAt(folder)?.isDirectory())
    .filter(folder => entryAt(join(folder, '.git')))
    .flatMap(folder => [folder, ...submodulesOf(folder)])
}

function quoted(words: Words): string {
  return words.map(word => (word === undefined ? '"$unknown"' : bashWord(word))).join(' ')
}

/** Gives the command line that a git command in effect runs in each submodule. */
function lineInSubmodules(invocation: Invocation): string | undefined {
  const { command, args = [] } = gitCommandOf(invocation) ?? {}
  if (command !== 'submodule') {
    const discards = riskyGitCommandsOf(invocation).some(({ sweep }) => sweep?.does === 'discard')
    return discards && args.includes('--recurse-submodules') ? 'git reset --hard' : undefined
  }
  if (args.includes('foreach')) {
    const rest = args.slice(args.indexOf('foreach') + 1)
    const [script = '', ...words] = rest.slice(rest.findIndex(word => !word?.startsWith('-')))
    return `${script} ${quoted(words)}`
  }
  if (!args.includes('-f') && !args.includes('--force')) return undefined
  if (args.includes('deinit')) return 'git reset --hard; git clean -ffdx'
  return args.includes('update') ? 'git reset --hard' : undefined
}

/** Gives the invocation, and what it runs in the submodules of its checkout. */
export function withSubmodules(invocation: Invocation): Invocation[] {
  const line = lineInSubmodules(invocation)
  const cwd = line && gitCommandOf(invocation)?.cwd
  const checkout = cwd && checkoutOf(cwd)
  return [invocation, ...(checkout ? submodulesOf(checkout).flatMap(folder => invocationsOf(line, folder)) : [])]
}

export function mayBeAlias(invocation: Invocation): boolean {
  const { command } = gitCommandOf(invocation) ?? {}
  return command !== undefined && !USUAL.has(command)
}

/** Replaces each alias of git's with what it stands for. */
export async function withoutAliases(host: Host, invocations: readonly Invocation[], depth = 0): Promise<Invocation[]> {
  const spelled: Invocation[] = []
  for (const invocation of invocations) {
    const { command, args = [], cwd } = gitCommandOf(invocation) ?? {}
    const isAsked = depth < MAX_ALIAS_DEPTH && mayBeAlias(invocation) && cwd && statOf(cwd)?.isDirectory()
    const alias = isAsked && (await new Git(host, { cwd }).ask('config', '--get', `alias.${command}`))
    // Git runs an alias for the shell at the top of the checkout.
    const meant =
      alias &&
      (alias.startsWith('!')
        ? invocationsOf(`${alias.slice(1)} ${quoted(args)}`, checkoutOf(cwd) ?? cwd)
        : invocationsOf(`git ${alias} ${quoted(args)}`, cwd))
    spelled.push(...(meant ? await withoutAliases(host, meant.flatMap(withSubmodules), depth + 1) : [invocation]))
  }
  return spelled
}
