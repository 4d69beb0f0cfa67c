/** This file recognises the git commands that discard, move or commit uncommitted work, which may be another line's. */
import { type Invocation, resolveIn, type Words } from './parse.ts'
import { gitCommandOf, split } from './writes.ts'

export interface RiskyGitCommand {
  /** The name includes the program, as in `git stash`. */
  readonly name: string
  readonly cwd: string | undefined
  /** The command touches only these paths. Without them it reaches the whole checkout. */
  readonly paths: readonly string[] | undefined
}

/**
 * These options take the next word as their value. They differ by command: `-s` has a value in `restore`, and none in
 * `commit`.
 */
const VALUED = new Map<string | undefined, RegExp>([
  ['commit', /^(-[aeinqsv]*[mFCct]|--message|--file|--author|--date|--fixup|--squash|--trailer)$/],
  ['restore', /^(-[SWq]*s|--source)$/],
  ['clean', /^(-[dfqxX]*e|--exclude)$/],
  ['stash', /^(-[akuq]*m|--message)$/],
])

function has(options: readonly string[], letters: string, ...long: string[]): boolean {
  return options.some(
    option => long.includes(option) || (/^-\w/.test(option) && new RegExp(`^-\\w*[${letters}]`).test(option)),
  )
}

/**
 * Gives the paths whose uncommitted work a command touches. An empty list means all of them, and `undefined` means
 * none.
 */
function reachOf(command: string | undefined, args: Words): Words | undefined {
  const { options, operands } = split(args, VALUED.get(command))
  const afterDashes = args.includes('--') ? args.slice(args.indexOf('--') + 1) : []
  if (options.includes('--help')) return undefined
  switch (command) {
    case 'reset':
      return has(options, '', '--hard', '--merge', '--keep') ? [] : undefined
    case 'checkout':
      return afterDashes
    case 'switch':
      return []
    case 'restore':
      return operands
    case 'stash':
      return operands[0] === 'list' || operands[0] === 'show' ? undefined : afterDashes
    case 'clean':
      return has(options, 'n', '--dry-run') ? undefined : operands.length > 0 ? operands : ['.']
    case 'add':
    case 'stage':
      if (has(options, 'n', '--dry-run')) return undefined
      return operands.length > 0 || has(options, 'Aupi', '--all', '--update') ? operands : undefined
    case 'commit':
      return has(options, 'a', '--all') ? [] : operands.length > 0 ? operands : undefined
    case 'merge':
    case 'pull':
    case 'rebase':
    case 'cherry-pick':
      return has(options, '', '--autostash', '--abort') ? [] : undefined
    default:
      return undefined
  }
}

/**
 * Cuts a path off before its first wildcard, because git's patterns reach into folders, unlike the shell's. Brackets,
 * as in `app/[id]`, count as part of a name.
 */
function fixedPartOf(path: string): string {
  return path.replace(/[^/]*[*?].*$/s, '') || '.'
}

export function riskyGitCommandOf(invocation: Invocation): RiskyGitCommand | undefined {
  const git = gitCommandOf(invocation)
  const reach = git && reachOf(git.command, git.args)
  if (!reach) return undefined
  const paths = reach.map(path => (path?.startsWith(':') ? undefined : resolveIn(git.cwd, path && fixedPartOf(path))))
  const confined = paths.length > 0 && paths.every(path => path !== undefined)
  return { name: `git ${git.command}`, cwd: git.cwd, paths: confined ? paths : undefined }
}
