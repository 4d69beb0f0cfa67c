/** The git commands that discard, move or commit uncommitted work. */
import { type Invocation, resolveIn } from './parse.ts'
import { split } from './writes.ts'

export interface GitSweep {
  /** Such as `git stash`. */
  readonly name: string
  readonly cwd: string | undefined
  /** The paths that it is confined to. Without them it reaches the whole checkout. */
  readonly paths: readonly string[] | undefined
}

type Words = readonly (string | undefined)[]

function has(options: readonly string[], letters: string, ...long: string[]): boolean {
  return options.some(
    option => long.includes(option) || (/^-\w/.test(option) && new RegExp(`^-\\w*[${letters}]`).test(option)),
  )
}

/** `undefined` for a command that leaves uncommitted work alone, and no words for one that reaches all of it. */
function reachOf(command: string | undefined, args: Words): Words | undefined {
  const { options, operands } = split(args, /^(-\w*[mFCcbBse]|--message|--file|--source|--author|--date|--exclude)$/)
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

/** Git's own options stand before the command. `-C` moves it elsewhere. */
function gitCommandOf({
  program,
  args,
  cwd,
}: Invocation): { command: string | undefined; args: Words; cwd: string | undefined } | undefined {
  if (program !== 'git') return undefined
  let index = 0
  for (; args[index]?.startsWith('-'); index++) {
    if (args[index] === '-C' || args[index] === '--work-tree') cwd = resolveIn(cwd, args[++index])
    else if (args[index] === '-c' || args[index] === '--git-dir') index++
  }
  return { command: args[index], args: args.slice(index + 1), cwd }
}

export function sweepOf(invocation: Invocation): GitSweep | undefined {
  const git = gitCommandOf(invocation)
  const reach = git && reachOf(git.command, git.args)
  if (!reach) return undefined
  // Git's own patterns reach into folders, unlike the shell's, so a path with one could be anywhere.
  const paths = reach.map(path => (path === undefined || /^:|[*?[]/.test(path) ? undefined : resolveIn(git.cwd, path)))
  const confined = paths.length > 0 && paths.every(path => path !== undefined)
  return { name: `git ${git.command}`, cwd: git.cwd, paths: confined ? paths : undefined }
}
