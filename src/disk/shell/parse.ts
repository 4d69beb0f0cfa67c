import { LRUCache } from 'lru-cache'
import { basename, isAbsolute, resolve } from 'node:path'
import {
  type Command as CommandNode,
  forEachChild,
  parse,
  type Redirection,
  type Statement,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash'
import { expandBraces } from '../glob.ts'
import { expandHome } from '../../util/paths.ts'

/** A word is `undefined` where only the running shell could know its value. */
export type Words = readonly (string | undefined)[]

/** An invocation is one program that a command line runs. What only the running shell could know is `undefined`. */
export interface Invocation {
  /** The program is named without its folder, and without wrappers such as `env` or `timeout`. */
  readonly program: string | undefined
  /** The program was named by a path outside the system's folders, so it need not be the usual one of its name. */
  readonly isCustom?: boolean
  readonly args: Words
  readonly cwd: string | undefined
  /** The program's output is redirected to these files. */
  readonly outputs: Words
  /** This is true if the whole line fails when this program fails. It is false before a `|`, a `||` or a `;`. */
  readonly decides: boolean
}

interface Shell {
  cwd: string | undefined
  /** `cd -` leads to this folder. */
  previous?: string | undefined
  /** `popd` leads to the first of these folders. */
  pushed?: readonly (string | undefined)[]
  errexit: boolean
  pipefail: boolean
  depth: number
  readonly found: Invocation[]
}

/** A longer line is not parsed, since DSH's one thread would stand still meanwhile. */
const MAX_LINE_CHARS = 64_000
/** What is nested more deeply counts as an unknown program. */
const MAX_DEPTH = 200

/** The gate, the record of changes and the log's reader each ask about a line while it runs. */
const recent = new LRUCache<string, Shell>({ max: 64, maxSize: 100_000, sizeCalculation: (_shell, key) => key.length })

/** A wrapper runs the command that follows its own options. Each has a pattern for its options that take the next word. */
const WRAPPERS = new Map([
  ['command', /^$/],
  ['doas', /^-[uC]$/],
  ['env', /^(-[i0v]*[uC]|--unset|--chdir)$/],
  ['exec', /^-[cl]*a$/],
  ['nice', /^(-n|--adjustment)$/],
  ['nohup', /^$/],
  ['stdbuf', /^-[ioe]$/],
  ['sudo', /^(-[AbEHnPS]*[ughpCDrRtTU]|--(user|group|host|prompt|close-from|chdir|chroot|role|type|command-timeout))$/],
  ['time', /^(-[fo]|--format|--output)$/],
  ['timeout', /^(-v?[sk]|--signal|--kill-after)$/],
])
const SHELLS = new Set(['bash', 'sh', 'zsh', 'dash'])
const WRITING = new Set(['>', '>>', '>|', '&>', '&>>', '<>'])
const KNOWN_PARTS = new Set(['Literal', 'SingleQuoted', 'AnsiCQuoted', 'Glob'])

/**
 * Lists the programs of a bash command line in order. It runs nothing and reads no file. A line that is too long is one
 * unknown program with an unknown output. `previous` is the folder to which a first `cd -` leads.
 */
export function invocationsOf(line: string, cwd: string | undefined, previous?: string): readonly Invocation[] {
  return shellAfter(line, cwd, previous).found
}

function unknownIn(cwd: string | undefined, decides: boolean): Invocation {
  return { program: undefined, args: [], cwd, outputs: [undefined], decides }
}

/** Gives the state in which a command line leaves its shell. */
export function shellAfter(line: string, cwd: string | undefined, previous?: string): Readonly<Shell> {
  const key = `${cwd}\0${previous}\0${line}`
  const known = recent.get(key)
  if (known) return known
  const shell: Shell = { cwd, previous, errexit: false, pipefail: false, depth: 0, found: [] }
  if (line.length <= MAX_LINE_CHARS) visitList(parse(line).commands, shell, true)
  else shell.found.push(unknownIn(cwd, true))
  recent.set(key, shell)
  return shell
}

export function resolveIn(cwd: string | undefined, path: string | undefined): string | undefined {
  if (!path) return undefined
  if (isAbsolute(path)) return resolve(path)
  return cwd === undefined ? undefined : resolve(cwd, path)
}

function visitList(statements: readonly Statement[], shell: Shell, decides: boolean): void {
  statements.forEach(({ command, background }, index) => {
    visit(command, shell, decides && !background && (shell.errexit || index === statements.length - 1))
  })
}

function visit(node: SyntaxNode, shell: Shell, decides: boolean): void {
  switch (node.type) {
    case 'Command':
      return visitCommand(node, shell, decides)
    case 'AndOr': {
      const lastOr = node.operators.lastIndexOf('||')
      return node.commands.forEach((command, index) => visit(command, shell, decides && index > lastOr))
    }
    case 'Pipeline':
      return node.commands.forEach((command, index) => {
        const negated = node.prefixes.some(prefix => prefix.type === 'Negation')
        visit(command, { ...shell }, decides && !negated && (shell.pipefail || index === node.commands.length - 1))
      })
    case 'Redirected':
      for (const redirect of node.redirects) visit(redirect, shell, false)
      shell.found.push({ program: undefined, args: [], cwd: shell.cwd, outputs: outputsOf(node.redirects), decides })
      return visit(node.command, shell, decides)
    case 'CompoundList':
      return visitList(node.commands, shell, decides)
    case 'Subshell':
      return visit(node.body, { ...shell }, decides)
    case 'BraceGroup':
      return visit(node.body, shell, decides)
    case 'CommandExpansion':
    case 'ArithmeticCommandExpansion':
    case 'ProcessSubstitution':
      return visitList(node.script?.commands ?? [], { ...shell }, false)
    default:
      // A program can also run in a condition, a loop's list, a here-document or a default value.
      if (shell.depth++ < MAX_DEPTH) forEachChild(node, child => visit(child, shell, false))
      else shell.found.push(unknownIn(shell.cwd, false))
      shell.depth--
  }
}

function visitCommand(node: CommandNode, shell: Shell, decides: boolean): void {
  forEachChild(node, part => visit(part, shell, false))
  const words = [valueOf(node.name), ...node.args.flatMap(arg => (arg.type === 'Word' ? valuesOf(arg) : arg.text))]
  const { name, args, cwd } = unwrapped(words, shell.cwd)
  const program = name && basename(name)
  const outputs = outputsOf(node.redirects)
  // The shell opens a redirection before a wrapper changes the folder.
  shell.found.push({
    program,
    isCustom: program !== name && !/^(\/usr)?\/bin\/[^/]+$/.test(name ?? ''),
    args,
    cwd,
    outputs: cwd === shell.cwd ? outputs : outputs.map(path => resolveIn(shell.cwd, path)),
    decides,
  })

  if (program === 'cd' || program === 'pushd') {
    const folder = args.at(-1)
    if (program === 'pushd') shell.pushed = [shell.cwd, ...(shell.pushed ?? [])]
    moveTo(shell, folder === '-' ? shell.previous : resolveIn(shell.cwd, folder))
  } else if (program === 'popd') {
    const [folder, ...rest] = shell.pushed ?? []
    shell.pushed = rest
    moveTo(shell, folder)
  } else if (program === 'set') {
    args.forEach((arg = '', index) => {
      const option = /^[-+]\w*o$/.test(arg) ? args[index + 1] : undefined
      if (/^[-+]\w*e/.test(arg) || option === 'errexit') shell.errexit = arg.startsWith('-')
      if (option === 'pipefail') shell.pipefail = arg.startsWith('-')
    })
  } else if (SHELLS.has(program ?? '')) {
    const script = args.find((_, index) => /^-[a-z]*c[a-z]*$/.test(args[index - 1] ?? ''))
    visitList(parse(script ?? '').commands, { ...shell, cwd, errexit: false, pipefail: false }, decides)
  }
}

/** Takes the wrappers off a command. `env -C` and `sudo -D` run it in another folder. */
function unwrapped(
  words: Words,
  cwd: string | undefined,
): Pick<Invocation, 'args' | 'cwd'> & { name: string | undefined } {
  let index = 0
  for (let valued; (valued = WRAPPERS.get(basename(words[index] ?? '')));) {
    const folderOption = basename(words[index++] ?? '') === 'env' ? /^(?:-C|--chdir=?)(.*)/s : /^(?:-D|--chdir=?)(.*)/s
    while (/^(-|\w+=|[\d.]+[smhd]?$)/.test(words[index] ?? '')) {
      const option = words[index++] ?? ''
      const value = valued.test(option) ? words[index++] : undefined
      const folder = folderOption.exec(option)
      if (folder) cwd = resolveIn(cwd, folder[1] || value)
    }
  }
  return { name: words[index], args: words.slice(index + 1), cwd }
}

function moveTo(shell: Shell, folder: string | undefined): void {
  shell.previous = shell.cwd
  shell.cwd = folder
}

function outputsOf(redirects: readonly Redirection[]): (string | undefined)[] {
  return redirects.flatMap(each => {
    if (each.type !== 'Redirect') return []
    const target = valueOf(each.target)
    // `>&` takes a file as well as the number of another stream.
    const isWriting = each.operator === '>&' ? !/^(\d+-?|-)$/.test(target ?? '') : WRITING.has(each.operator)
    return isWriting ? [target] : []
  })
}

/** A word with braces, such as `src/{a,b}.ts` or `part{1..3}`, stands for several words. */
function valuesOf(word: Word): (string | undefined)[] {
  if (!word.parts?.some(part => part.type === 'BraceExpansion')) return [valueOf(word)]
  const isPlain = (part: WordPart): boolean =>
    part.type === 'BraceExpansion' ? !/[$`'"\\]/.test(part.text) : KNOWN_PARTS.has(part.type)
  return (partsOf(word).every(isPlain) && expandBraces(word.value)?.map(expandHome)) || [undefined]
}

function partsOf(word: Word): WordPart[] {
  return word.parts?.flatMap<WordPart>(part => (part.type === 'DoubleQuoted' ? part.parts : [part])) ?? []
}

function valueOf(word: Word | undefined): string | undefined {
  if (!word || !partsOf(word).every(part => KNOWN_PARTS.has(part.type))) return undefined
  return word.text.startsWith('~') ? expandHome(word.value) : word.value
}
