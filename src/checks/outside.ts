/** Says whether a command can read a dependency outside its checkout. Its pass then says nothing of a later run. */
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Bay } from '../checkouts/bay.ts'
import type { Runner } from '../checkouts/command.ts'
import { childrenOf } from '../checkouts/folders.ts'
import { MANIFESTS } from '../checkouts/languages/table.ts'
import { invocationsOf } from '../disk/shell/parse.ts'
import { entryAt, spellingOf, statOf } from '../disk/spelling.ts'
import { expandHome, isWithin } from '../util/paths.ts'
import { borrowedBy } from './escapes.ts'
import { importsInstalledElsewhere } from './imports.ts'

const PATH_IN_MANIFEST = String.raw`(^|[:"'=> ])(\.\./|~/|/|[A-Za-z]:[/\\])[^"',</ ][^"',< ]*`
const PATH_IN_SOURCE = String.raw`(>>? *"?|["' =])(~|[A-Za-z]:|/[[:alnum:]_.-]+)(/[[:alnum:]_.@-]+)+`
const NOT_SOURCES = [':!*.md', ':!.gitmodules']
const OF_THE_SYSTEM = /^\/(?:bin|dev|etc|proc|sys|usr\/(?:local\/)?s?bin)\//

/** Gives the full path for a word that names something outside the tree. */
function outside({ tree }: Bay, from: string, word = ''): string | undefined {
  const path = resolve(from, expandHome(word))
  return isWithin(tree, path) || word.startsWith('/dev/') ? undefined : path
}

/** The end of a URL looks like a path too, so only what exists counts. */
async function inManifests(bay: Bay, commit: string): Promise<boolean> {
  const manifests = MANIFESTS.map(name => `*${name}`)
  const found = await bay.repository.git.ask('grep', '-zoE', '-e', PATH_IN_MANIFEST, commit, '--', ...manifests)
  return (found?.split('\n') ?? []).some(line => {
    const [file = '', match = ''] = line.slice(commit.length + 1).split('\0')
    const path = outside(bay, dirname(join(bay.tree, file)), match.replace(/^[:"'=> ]/, ''))
    return path !== undefined && existsSync(path)
  })
}

/** Code and scripts can name a dependency by its full path, which an import may give without the extension. Output is no dependency. */
async function inSources(bay: Bay, commit: string): Promise<boolean> {
  const found = await bay.repository.git.ask('grep', '-IhoE', '-e', PATH_IN_SOURCE, commit, '--', ...NOT_SOURCES)
  const paths = [...new Set(found?.split('\n'))].flatMap(match => (match[0] === '>' ? [] : expandHome(match.slice(1))))
  return paths.some(path => !OF_THE_SYSTEM.test(path) && (existsSync(path) || existsSync(`${path}.js`)))
}

/** A set-up links a package at the top of its folder or under a scope. A link to a file is an interpreter's. */
async function throughLinks(bay: Bay, commit: string): Promise<boolean> {
  const entries = await bay.repository.git.list('ls-tree', '-r', '-z', commit)
  const tracked = entries.flatMap(entry => (entry.startsWith('120000') ? entry.slice(entry.indexOf('\t') + 1) : []))
  const tops = (bay.notes.installed?.paths ?? []).map(path => join(bay.tree, path))
  const packages = tops
    .flatMap(childrenOf)
    .flatMap(child => [child, ...(/@[^/\\]*$/.test(child) ? childrenOf(child) : [])])
  const folders = [...tops, ...packages].filter(path => entryAt(path)?.isSymbolicLink() && statOf(path)?.isDirectory())
  return [...tracked.map(path => join(bay.tree, path)), ...folders].some(link =>
    outside(bay, '/', spellingOf(link).path),
  )
}

/** A path can be an argument, a program, a value or an input. A file that output is redirected to is not read. */
function inWords(bay: Bay, command: string, { folder }: Runner): boolean {
  const top = join(bay.tree, folder)
  const words = command.split(/[\s"';&|()]+/)
  const values = command.replace(/\$\{?HOME\b\}?/g, '=~').match(/(?<=(?:=|<\s*)["']?)[^\s"';&|()<>=]+/g) ?? []
  return invocationsOf(command, top).some(({ isCustom, program, args, cwd = top }) => {
    const own = words.filter(word => isCustom && word.endsWith(`/${program}`))
    return [...args, ...own, ...values].some(word => outside(bay, cwd, word))
  })
}

/** Call this after the command has run in the bay. */
export async function readsOutside(bay: Bay, commit: string, command: string, runner: Runner): Promise<boolean> {
  const found = await Promise.all([
    inWords(bay, command, runner),
    inManifests(bay, commit),
    inSources(bay, commit),
    throughLinks(bay, commit),
    importsInstalledElsewhere(bay.tree),
    borrowedBy(bay).then(leads => leads.length > 0),
  ])
  return found.includes(true)
}
