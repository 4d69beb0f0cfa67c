import { basename, join } from 'node:path'
import { type Invocation, resolveIn } from './parse.ts'

type Words = readonly (string | undefined)[]

/** Splits off the options. `valued` matches those whose value is the next word. */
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

/** What `cp` and `mv` read and what they make. */
function transfer(args: Words, isFolder: (path: string) => boolean): { sources: Words; made: Words } {
  const { options, operands } = split(args, /^(-t|--target-directory)$/)
  const folder = options.map(option => /^(?:-t|--target-directory)=(.+)/.exec(option)?.[1]).find(Boolean)
  const sources = folder ? operands : operands.slice(0, -1)
  const target = folder ?? operands.at(-1)
  if (!target) return { sources, made: [] }
  const intoFolder = folder !== undefined || sources.length > 1 || /(^|\/)\.{0,2}$/.test(target) || isFolder(target)
  return { sources, made: intoFolder ? sources.map(source => source && join(target, basename(source))) : [target] }
}

/** The files that `sed -i` or `perl -i` rewrites. */
function editedInPlace(args: Words, script: RegExp): Words {
  // BSD sed takes an empty word as the suffix of its backup.
  const { options, operands } = split(
    args.filter(arg => arg !== ''),
    script,
  )
  if (!options.some(option => /^(-[Enprsuz0l]*i|--in-place)/.test(option))) return []
  return options.some(option => script.test(option.split('=')[0] ?? '')) ? operands : operands.slice(1)
}

function changedByProgram(invocation: Invocation, isFolder: (path: string) => boolean): Words {
  const { program, args } = invocation
  switch (program) {
    case 'rm':
    case 'tee':
    case 'unlink':
      return split(args).operands
    case 'touch':
    case 'truncate':
      return split(args, /^-[sdrt]$/).operands
    case 'cp':
      return transfer(args, isFolder).made
    case 'mv':
      return Object.values(transfer(args, isFolder)).flat()
    case 'sed':
      return editedInPlace(args, /^(-[Enrsuz]*[ef]|--expression|--file)$/)
    case 'perl':
      return editedInPlace(args, /^-\w*[eE]$/)
    case 'git':
      return args[0] === 'rm' || args[0] === 'mv'
        ? changedByProgram({ ...invocation, program: args[0], args: args.slice(1) }, isFolder)
        : []
    default:
      return []
  }
}

/** The absolute paths that an invocation plainly writes or removes. A program's own writes cannot be seen. */
export function writtenBy(invocation: Invocation, isFolder?: (absolute: string) => boolean): string[] {
  const namesFolder = (path: string): boolean => isFolder?.(resolveIn(invocation.cwd, path) ?? '') === true
  return [...invocation.outputs, ...changedByProgram(invocation, namesFolder)]
    .flatMap(path => resolveIn(invocation.cwd, path) ?? [])
    .filter(path => !path.startsWith('/dev/'))
}
