/** This file says which command makes a checkout ready to work in, and on which files its result depends. */
import { createHash } from 'node:crypto'
import { join, posix } from 'node:path'
import { stampOf, stepsTo } from '../disk/files.ts'
import type { Setup } from '../ledger/checkout.ts'
import type { Repository } from '../disk/git/repository.ts'
import type { Bay } from './bay.ts'
import { CACHES } from './caches.ts'
import { markersOf, TOOLS, toolsFor } from './languages/table.ts'

/** Windows PowerShell has no `&&`. The plugin runs each of these steps by itself, and stops at one that fails. */
const THEN = '; '

const INSTALL_INPUTS = [...new Set(TOOLS.flatMap(tool => [...markersOf(tool), ...tool.inputs]))].map(name => `*${name}`)

const MANIFESTS = ['*package.json', '*uv.lock', '*poetry.lock', '*requirements*.txt']

/** A manifest with one of these makes an install run or copy the project's own files. */
const USES_SOURCES = [
  String.raw`"((pre|post)?install|(pre|post)?prepare)" *:|"file:|"injected"`,
  String.raw`(directory|path) = "|^type = "(directory|file)"`,
  // A line of pip's can name a path, or another list.
  String.raw`^\.|^[^#:" ]*/|^-[cefr]|^--(constraint|editable|find-links|requirement)|@ *file:`,
].join('|')

/** This common script only writes Husky's own files into `.husky/_`. */
const ONLY_HUSKY = '^[[:space:]]*"prepare" *: *"husky( install)?",?[[:space:]]*$'

/** Gives the installs for the lockfiles that are nearest to `folder` in `commit`, or else for the nearest manifests. */
export async function impliedSetup({ git }: Repository, commit: string, folder: string): Promise<Setup | undefined> {
  const folders = ['', ...(folder ? stepsTo(folder) : [])].reverse()
  const paths = await git.list('ls-tree', '-z', '--name-only', commit, '--', ...folders.map(each => `./${each}/`))
  const projects = folders.map(each => {
    const names = paths.filter(path => posix.dirname(path) === (each || '.')).map(path => posix.basename(path))
    return { folder: each, names, tools: toolsFor(names) }
  })
  const nearest =
    projects.find(({ names, tools }) => tools.some(tool => tool.lockfiles.some(name => names.includes(name)))) ??
    projects.find(({ tools }) => tools.length > 0)
  if (!nearest) return undefined
  const { names, tools } = nearest
  const manifest = `${commit}:${posix.join(nearest.folder, 'pyproject.toml')}`
  const pyproject = (names.includes('pyproject.toml') && (await git.ask('cat-file', 'blob', manifest))) || ''
  const command = tools.flatMap(tool => tool.setup({ names, pyproject })).join(THEN)
  return command ? { command, folder: nearest.folder } : undefined
}

function partsOf(command: string): { installs: string[]; rest: string | undefined } {
  const installs: string[] = []
  let rest = command.trim()
  // What follows `||` also runs when an install before it has failed.
  for (let next; !command.includes('||') && (next = /^([^;&\n]+)(?:&&|[;\n]|$)/.exec(rest));) {
    const step = (next[1] ?? '').trim()
    if (!TOOLS.some(tool => tool.plain.test(step))) break
    installs.push(step)
    rest = rest.slice(next[0].length).trim()
  }
  return { installs, rest: rest || undefined }
}

/** Parts a set-up into its leading plain installs, whose result depends only on lockfiles and manifests, and the rest. */
export function splitSetup(command: string): { install: string | undefined; rest: string | undefined } {
  const { installs, rest } = partsOf(command)
  return { install: installs.join(THEN) || undefined, rest }
}

/** Gives the shell lines of a set-up, or of a part of one. Run them in turn, and stop at the first that fails. */
export function stepsOf(command: string): string[] {
  const { installs, rest } = partsOf(command)
  return rest ? [...installs, rest] : installs
}

/** Gives the caches that an install fills and later commands read, as paths from the top of the work tree. */
export function cachesFilledBy(install: string): string[] {
  const { installs } = partsOf(install)
  const tools = TOOLS.filter(tool => installs.some(step => tool.plain.test(step)))
  return tools.flatMap(({ needs }) => (needs ? `${CACHES}/${needs}` : []))
}

/**
 * Gives two keys for the set-up of the files in the bay's index. The narrow key covers only manifests and lockfiles.
 * It is missing where the set-up may read anything else, and the wide key then has to do.
 */
export async function keysOf(
  bay: Bay,
  setup: Setup,
  included: readonly string[],
): Promise<{ narrow: string | undefined; wide: string }> {
  const [tree, inputs, usesSources] = await Promise.all([
    bay.git.run('write-tree'),
    bay.git.run('ls-files', '--stage', '--', ...INSTALL_INPUTS),
    bay.git.find(
      'grep',
      '--cached',
      '-lzE',
      '-e',
      USES_SOURCES,
      '--and',
      '--not',
      '-e',
      ONLY_HUSKY,
      '--',
      ...MANIFESTS,
    ),
  ])
  const stamps = included.map(file => [file, stampOf(join(bay.repository.path, file))])
  const keyFor = (files: string): string =>
    createHash('sha1')
      .update(JSON.stringify([setup.command, setup.folder, process.version, stamps, files]))
      .digest('hex')
  const isPlain = splitSetup(setup.command).rest === undefined && usesSources.length === 0
  return { narrow: isPlain ? keyFor(inputs) : undefined, wide: keyFor(tree) }
}
