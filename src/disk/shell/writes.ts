import { basename, join } from 'node:path'
import { type Invocation, resolveIn, type Words } from './parse.ts'

/** These questions can be answered only by looking at the files. All paths are absolute. */
export interface Disk {
  isFolder(path: string): boolean
  expandGlob(path: string): string[]
}

const UNSEEN: Disk = { isFolder: () => false, expandGlob: path => [path] }

type GitCommand = Pick<Invocation, 'args' | 'cwd'> & { readonly command: string | undefined }

/** Finds git's command behind git's own options, of which `-C` and `--work-tree` change the folder that it works in. */
export function gitCommandOf({ program, args, cwd }: Invocation): GitCommand | undefined {
  if (program !== 'git') return undefined
  let index = 0
  for (; args[index]?.startsWith('-'); index++) {
    if (args[index] === '-C' || args[index] === '--work-tree') cwd = resolveIn(cwd, args[++index])
    else if (args[index] === '-c' || args[index] === '--git-dir') index++
  }
  return { command: args[index], args: args.slice(index + 1), cwd }
}

/** Splits arguments into options and operands. `valued` matches the options whose value is the next word. */
export function split(args: Words, valued?: RegExp): { options: string[]; operands: Words } {
  const options: string[] = []
  const operands: (string | undefined)[] = []
  for (let index = 0; index < args.length; index++) {
    const arg = args[index]
    if (arg === '--') return { options, operands: [...operands, ...args.slice(index + 1)] }
    if (!arg?.startsWith('-') || arg === '-') operands.push(arg)
    else options.push(valued?.test(arg) ? `${arg}=${args[++index] ?? ''}` : arg)
  }
  return { options, operands }
}

function filesNamed(words: Words, cwd: string | undefined, disk: Disk): string[] {
  return words.flatMap(word => resolveIn(cwd, word) ?? []).flatMap(path => disk.expandGlob(path))
}

/** Gives the files that `cp` or `mv` reads, and the files that it makes. */
function transfer({ args, cwd }: Invocation, disk: Disk): { sources: string[]; made: string[] } {
  const { options, operands } = split(args, /^(-t|--target-directory)$/)
  const folder = options.map(option => /^(?:-t|--target-directory)=(.+)/.exec(option)?.[1]).find(Boolean)
  const given = folder ? operands : operands.slice(0, -1)
  const sources = filesNamed(given, cwd, disk)
  const last = folder ?? operands.at(-1)
  const target = resolveIn(cwd, last)
  if (!last || !target) return { sources, made: [] }
  const intoFolder = folder !== undefined || given.length > 1 || /(^|\/)\.{0,2}$/.test(last) || disk.isFolder(target)
  if (!intoFolder) return { sources, made: [target] }
  // `cp -r template/. .` copies what is in the folder, and not the folder.
  const hiddenIn = (word: string): string[] => filesNamed([`${word}/.*`], cwd, disk).filter(path => !path.endsWith('*'))
  const entries = given.flatMap(word => (word?.endsWith('/.') ? [`${word}/*`, ...hiddenIn(word)] : [word]))
  const names = filesNamed(entries, cwd ?? '/', cwd === undefined ? UNSEEN : disk).map(source => basename(source))
  return { sources, made: names.map(name => join(target, name)) }
}

/** Gives the files that `sed -i` or `perl -i` rewrites. */
function editedInPlace(args: Words, script: RegExp): Words {
  // BSD sed takes an empty word as the suffix of its backup.
  const words = args.filter(arg => arg !== '')
  const { options, operands } = split(words, script)
  if (!options.some(option => /^(-[Enprsuzlaw0-7]*i|--in-place)/.test(option))) return []
  return options.some(option => script.test(option.split('=')[0] ?? '')) ? operands : operands.slice(1)
}

function changedByProgram(invocation: Invocation, disk: Disk): string[] {
  const { program, args, cwd } = invocation
  switch (program) {
    case 'rm':
    case 'tee':
    case 'unlink':
      return filesNamed(split(args).operands, cwd, disk)
    case 'touch':
    case 'truncate':
      return filesNamed(split(args, /^-[sdrt]$/).operands, cwd, disk)
    case 'cp':
      return transfer(invocation, disk).made
    case 'mv':
      return Object.values(transfer(invocation, disk)).flat()
    case 'sed':
      return filesNamed(editedInPlace(args, /^(-[Enrsuz]*[ef]|--expression|--file)$/), cwd, disk)
    case 'perl':
      return filesNamed(editedInPlace(args, /^-\w*[eE]$/), cwd, disk)
    case 'git': {
      const git = gitCommandOf(invocation)
      if (git?.command !== 'rm' && git?.command !== 'mv') return []
      return changedByProgram({ ...invocation, program: git.command, args: git.args, cwd: git.cwd }, disk)
    }
    default:
      return []
  }
}

/**
 * Gives the absolute paths that a command line shows to be written or removed. What a program writes by itself is not
 * seen.
 */
export function writtenBy(invocation: Invocation, disk: Disk = UNSEEN): string[] {
  const redirected = filesNamed(invocation.outputs, invocation.cwd, disk)
  return [...redirected, ...changedByProgram(invocation, disk)].filter(path => !path.startsWith('/dev/'))
}

const PLAIN_PROGRAM = /^(?:cat|cd|cp|echo|ls|mkdir|mv|printf|pwd|rm|tee|touch|true|truncate|unlink)$/

/** Says whether a program is one that only handles files, and so ends at once. */
export function isBrief(invocation: Invocation): boolean {
  const name = (gitCommandOf(invocation)?.command ?? invocation.program) || ''
  return PLAIN_PROGRAM.test(name) || /^(?:add|chmod|grep|ln|perl|sed)$/.test(name)
}

/** Says whether `writtenBy` gives all the files that the program changes. */
export function showsAllItWrites({ program = '', isCustom, args, cwd, outputs }: Invocation): boolean {
  const isText = program === 'echo' || program === 'printf'
  return PLAIN_PROGRAM.test(program) && !isCustom && ![cwd, ...outputs, ...(isText ? [] : args)].includes(undefined)
}
