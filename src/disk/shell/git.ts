/** This file recognises the git commands that discard, move or commit uncommitted work, which may be another line's. */
import { type Invocation, resolveIn, type Words } from './parse.ts'
import { gitCommandOf } from './writes.ts'

/** A sweep says what a command surely does to the uncommitted files in its reach. Staging counts as committing. */
export interface Sweep {
  readonly does: 'discard' | 'commit'
  readonly files: 'all' | 'tracked' | 'untracked' | 'staged'
}

export interface RiskyGitCommand {
  /** The name includes the program, as in `git stash`. */
  readonly name: string
  readonly cwd: string | undefined
  /** The command touches only these paths. Without them it reaches the whole checkout. */
  readonly paths: readonly string[] | undefined
  /** A command without a sweep, such as `git switch`, only disturbs a session that is still at work. */
  readonly sweep: Sweep | undefined
  /** The command also removes ignored files, which `git clean -nX` lists when it is given these arguments. */
  readonly ignored: readonly string[] | undefined
  /** The command also removes repositories that lie untracked in the work tree. */
  readonly takesRepositories: boolean
  /** The command writes the files of this revision, if the word names one. */
  readonly revision: string | undefined
}

/** An empty list of paths means all of them. */
type Reach = readonly [paths: Words, does?: Sweep['does'], files?: Sweep['files']]

/** These short options of each command have a value: the rest of their word, or else the next word. */
const VALUED_LETTERS: Readonly<Record<string, string>> = {
  commit: 'mFCct',
  restore: 's',
  clean: 'e',
  stash: 'm',
  checkout: 'bB',
  switch: 'cC',
}
/** The value of these is optional, so it is never the next word. */
const OPTIONAL_LETTERS: Readonly<Record<string, string>> = { commit: 'uS' }
const VALUED_WORDS =
  /^--(message|file|author|date|fixup|squash|trailer|reuse-message|reedit-message|source|exclude|orphan)$/

/** Splits arguments into operands, options and the values of those. `-am"text"` gives `-a`, `-m` and `text`. */
function optionsOf(command: string, args: Words): { options: Set<string>; values: Words; operands: Words } {
  const [options, operands] = [new Set<string>(), [] as (string | undefined)[]]
  const values: (string | undefined)[] = []
  for (let index = 0; index < args.length; index++) {
    const arg = args[index]
    if (arg === '--') return { options, values, operands: [...operands, ...args.slice(index + 1)] }
    if (!arg?.startsWith('-') || arg === '-') {
      operands.push(arg)
    } else if (arg.startsWith('--')) {
      options.add(arg.replace(/=.*/s, ''))
      if (VALUED_WORDS.test(arg)) values.push(args[++index])
      else if (arg.includes('=')) values.push(arg.slice(arg.indexOf('=') + 1))
    } else {
      const [valued = '', optional = ''] = [VALUED_LETTERS[command], OPTIONAL_LETTERS[command]]
      const letters = arg.slice(1).split('')
      const last = letters.findIndex(letter => `${valued}${optional}`.includes(letter))
      for (const letter of last < 0 ? letters : letters.slice(0, last + 1)) options.add(`-${letter}`)
      if (last >= 0 && last < letters.length - 1) values.push(arg.slice(last + 2))
      else if (last >= 0 && valued.includes(letters[last] ?? '')) values.push(args[++index])
    }
  }
  return { options, values, operands }
}

/** Gives nothing for a command that leaves uncommitted work alone. */
function reachOf(command: string, args: Words): Reach | undefined {
  const { options, operands } = optionsOf(command, args)
  const has = (...names: string[]): boolean => names.some(name => options.has(name))
  const afterDashes = args.includes('--') ? args.slice(args.indexOf('--') + 1) : []
  if (has('--help', '--dry-run')) return undefined
  switch (command) {
    case 'reset':
      return has('--hard') ? [[], 'discard'] : has('--merge', '--keep') ? [[]] : undefined
    case 'checkout':
      return afterDashes.length > 0 || has('-f', '--force') ? [afterDashes, 'discard'] : [[]]
    case 'switch':
      return has('-f', '--force', '--discard-changes') ? [[], 'discard'] : [[]]
    case 'restore':
      return has('-S', '--staged') && !has('-W', '--worktree') ? [operands] : [operands, 'discard']
    case 'read-tree':
      return has('-u') ? (has('--reset') ? [[], 'discard'] : [[]]) : undefined
    case 'checkout-index':
      return has('-f', '--force') && !has('--prefix') ? [operands, 'discard'] : undefined
    case 'stash': {
      const action = operands.length > afterDashes.length ? operands[0] : 'push'
      if (action === 'list' || action === 'show') return undefined
      if (action !== 'push' && action !== 'save') return [[]]
      const paths = action === 'push' && operands.length > afterDashes.length ? operands.slice(1) : afterDashes
      if (has('-u', '-a', '--include-untracked', '--all')) return [paths, 'discard', 'all']
      return [paths, 'discard', has('-S', '--staged') ? 'staged' : 'tracked']
    }
    case 'clean':
      if (has('-n')) return undefined
      return has('-X')
        ? [operands.length > 0 ? operands : ['.']]
        : [operands.length > 0 ? operands : ['.'], 'discard', 'untracked']
    case 'add':
    case 'stage':
      if (has('-n') || (operands.length === 0 && !has('-A', '-u', '-p', '-i', '--all', '--update'))) return undefined
      return [operands, 'commit', has('-u', '--update') ? 'tracked' : 'all']
    case 'commit':
      return has('-a', '--all') ? [[], 'commit'] : [operands, 'commit', operands.length > 0 ? 'tracked' : 'staged']
    case 'merge':
    case 'pull':
    case 'rebase':
    case 'revert':
    case 'am':
    case 'cherry-pick':
      // A rebase resets the whole work tree. The others keep what was not staged.
      if (has('--abort', '--skip')) return [[], 'discard', command === 'rebase' ? 'tracked' : 'staged']
      return has('--autostash') ? [[]] : undefined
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

function takesRepositories(command: string, args: Words): boolean {
  const letters = args.map(arg => (arg === '--force' ? 'f' : (/^-[dfinqxX]+/.exec(arg ?? '')?.[0] ?? '')))
  return command === 'clean' && /f.*f/.test(letters.join(''))
}

function revisionOf(command: string, args: Words): string | undefined {
  const { values, operands } = optionsOf(command, args.includes('--') ? args.slice(0, args.indexOf('--')) : args)
  const [word] = command === 'restore' ? values : /^(checkout|switch|reset|read-tree)$/.test(command) ? operands : []
  return word === '-' ? '@{-1}' : word
}

/** Gives the arguments for a dry run that lists the ignored files which the command removes. */
function ignoredBy(command: string, args: Words, [reach]: Reach): string[] | undefined {
  const { options, values, operands } = optionsOf(command, args)
  const paths = reach.every(path => path !== undefined) ? reach : []
  if (command === 'stash') return options.has('-a') || options.has('--all') ? ['-d', '--', ...paths] : undefined
  if (command !== 'clean' || !(options.has('-x') || options.has('-X'))) return undefined
  // A pattern spares its files from `-x`, and adds them to those of `-X`.
  const patterns = values.flatMap(value => (value ? `--exclude=${options.has('-x') ? '!' : ''}${value}` : []))
  const flags = [...(options.has('-d') ? ['-d'] : []), ...(takesRepositories(command, args) ? ['-ff'] : [])]
  return [...flags, ...patterns, '--', ...(operands.length > 0 ? paths : [])]
}

function riskOf(command: string, args: Words, cwd: string | undefined, whole: Reach): RiskyGitCommand {
  const [reach, does, files = 'tracked'] = whole
  const paths = reach.map(path => (path?.startsWith(':') ? undefined : resolveIn(cwd, path && fixedPartOf(path))))
  const confined = paths.length > 0 && paths.every(path => path !== undefined)
  return {
    name: `git ${command}`,
    cwd,
    paths: confined ? paths : undefined,
    sweep: does && { does, files },
    ignored: ignoredBy(command, args, whole),
    takesRepositories: takesRepositories(command, args),
    revision: revisionOf(command, args),
  }
}

/** `git checkout x` is two risks, because `x` may be a branch to switch to or a path to discard. */
export function riskyGitCommandsOf(invocation: Invocation): RiskyGitCommand[] {
  const { command, args = [], cwd } = gitCommandOf(invocation) ?? {}
  const reach = command && reachOf(command, args)
  if (!reach) return []
  const mayBePaths = command === 'checkout' && !reach[1] ? optionsOf(command, args).operands : []
  const ofPaths = mayBePaths.length > 0 ? [riskOf(command, [], cwd, [mayBePaths, 'discard'])] : []
  return [riskOf(command, args, cwd, reach), ...ofPaths]
}
