/** These are the questions that the record asks git. Git runs in DSH's sandbox, and can only read. */
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { changesBetween, STATUS_FORMAT, statusEntryIn, SUBMODULE_MODE } from '../../disk/git/changes.ts'
import { Git } from '../../disk/git/git.ts'
import { entryAt } from '../../disk/spelling.ts'
import type { Host } from '../../host/port.ts'
import { Pace } from '../../util/pace.ts'
import type { Span } from '../change.ts'
import { objectId, stampAt, type Version, versionOf } from '../version.ts'
import { print, type Wanted } from './printing.ts'

/** Git lists a path that differs from the commit in the index or on disk. */
export interface Entry {
  /** The commit has this version. */
  readonly base: Version
  /** The index has this version. */
  readonly staged: Version
}

export interface Status {
  /** On a branch without a commit, this is the empty tree. */
  readonly head: string
  readonly entries: Map<string, Entry>
  readonly ignored: string[]
}

const TIMEOUT_MS = 60_000
/** This is the list of about 150,000 files. */
const MAX_TREE_CHARS = 16_000_000
/** So many paths go on one command line. */
export const PATHS_AT_ONCE = 100

export function inBatches<T>(items: readonly T[], size = PATHS_AT_ONCE): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size))
}

/** The port keeps only the end of a very long output. */
export class TooManyFiles extends Error {}

export class Repository {
  /** These options switch the repository's filters off. They are read again when its configuration changes. */
  #noFilters: { stamp: string; options: string[] } | undefined

  private constructor(
    private readonly base: Git,
    private readonly root: string,
    readonly gitDir: string,
    private readonly commonDir: string,
    /** This is the hash function of the repository's ids. */
    readonly format: string,
  ) {}

  static async at(host: Host, root: string): Promise<Repository> {
    const git = new Git(host, { cwd: root })
    const question = ['--show-object-format', '--absolute-git-dir', '--git-common-dir', '--show-cdup']
    const facts = await git.with({ signal: AbortSignal.timeout(TIMEOUT_MS) }).run('rev-parse', ...question)
    const [format = '', gitDir = '', commonDir = '', wayUp] = facts.split('\n')
    if (wayUp !== '' || !/^sha(1|256)$/.test(format)) throw new Error('git does not take this folder for a work tree')
    const pinned = git.with({ gitDir, env: { GIT_LITERAL_PATHSPECS: '1' } })
    return new Repository(pinned, root, gitDir, resolve(root, commonDir), format)
  }

  get git(): Git {
    return this.base.with({ signal: AbortSignal.timeout(TIMEOUT_MS) })
  }

  /** This text changes whenever the work tree comes to another commit. */
  commitStamp(): string {
    const branch = /^ref: (.*)/.exec(this.#headFile())?.[1] ?? 'HEAD'
    const refs = [branch, 'packed-refs', 'reftable/tables.list'].map(name => stampAt(this.commonDir, name))
    return [...refs, stampAt(this.gitDir, 'HEAD'), ''].join()
  }

  /** This text begins with the commit's stamp, and also changes with the index and the repository's own rules. */
  stamp(): string {
    const rules = ['config', 'info/exclude'].map(name => stampAt(this.commonDir, name))
    return this.commitStamp() + [entryAt(this.root)?.ino, stampAt(this.gitDir, 'index'), ...rules].join()
  }

  /** Lists what differs from the commit in `paths`, or everywhere if there are none. A repository inside is left out. */
  async status(paths: readonly string[], untracked: 'all' | 'no'): Promise<Status> {
    const fixed = [...STATUS_FORMAT, '--branch', '--no-ahead-behind']
    const others = [`--untracked-files=${untracked}`, ...(untracked === 'all' ? ['--ignored=matching'] : [])]
    const lines = await this.git.list(...(await this.#withoutFilters()), 'status', ...fixed, ...others, '--', ...paths)
    const head = lines.find(line => line.startsWith('# branch.oid '))?.split(' ')[2]
    if (!head) throw new TooManyFiles('git status named no commit')
    const [entries, ignored, pace] = [new Map<string, Entry>(), [] as string[], new Pace()]
    for (const line of lines) {
      const entry = statusEntryIn(line)
      if (entry?.state === '!') ignored.push(entry.path)
      // After `git rm --cached`, a file is listed twice, and the first line has what the commit holds.
      else if (entry?.isFile && !entries.has(entry.path)) {
        const { path, oldMode, oldId, mode, newId } = entry
        entries.set(path, { base: versionOf(oldMode, oldId), staged: versionOf(mode, newId) })
      }
      if (pace.isDue) await pace.rest()
    }
    return { head: head === '(initial)' ? objectId(Buffer.alloc(0), this.format, 'tree') : head, entries, ignored }
  }

  /** Gives the files that differ between two commits, or nothing if the first is gone. */
  async differences(from: string, to: string): Promise<Map<string, Span>> {
    const spans = new Map<string, Span>()
    for (const { path, oldMode, oldId, mode, newId } of await changesBetween(this.git, from, to).catch(() => [])) {
      if (oldMode === SUBMODULE_MODE || mode === SUBMODULE_MODE) continue
      spans.set(path, { before: versionOf(oldMode, oldId), after: versionOf(mode, newId) })
    }
    return spans
  }

  /** Gives the version that a commit has of each path. A path that git would ignore is left out. */
  async basesOf(head: string, paths: readonly string[]): Promise<Map<string, Version>> {
    const asking = this.git.with({ env: { GIT_LITERAL_PATHSPECS: '0' } }).fed(paths.map(path => `./${path}`))
    const ignored = new Set(await asking.find('check-ignore', '-z', '--stdin'))
    const bases = new Map<string, Version>(paths.filter(path => !ignored.has(`./${path}`)).map(path => [path, null]))
    for (const batch of inBatches([...bases.keys()])) {
      for (const line of await this.git.list('ls-tree', '-z', head, '--', ...batch)) {
        const [, mode = '', id = '', path] = /^(\d+) blob (\w+)\t(.*)/s.exec(line) ?? []
        if (path) bases.set(path, versionOf(mode, id))
      }
    }
    return bases
  }

  /**
   * Gives a function that says which version a commit has of a path, or nothing if it has none. The list stays one
   * text, which takes a third of the memory that a map would.
   */
  async treeOf(head: string): Promise<(path: string) => Version | undefined> {
    const list = await this.git.run('ls-tree', '-r', '-z', '--full-tree', head)
    if (list.length > MAX_TREE_CHARS) return () => undefined
    return path => {
      const at = list.indexOf(`\t${path}\0`)
      const [, mode, id] = (at >= 0 && /^(\d+) blob (\w+)$/.exec(list.slice(list.lastIndexOf('\0', at) + 1, at))) || []
      return mode && id && versionOf(mode, id)
    }
  }

  /** Gives each version as a checkout would write it to its path, or `undefined` where git cannot. */
  async contents(wanted: readonly Wanted[]): Promise<(Buffer | undefined)[]> {
    const contents: (Buffer | undefined)[] = []
    for (const batch of inBatches(wanted, PATHS_AT_ONCE / 4)) contents.push(...(await print(this.git, batch)))
    return contents
  }

  #headFile(): string {
    const file = join(this.gitDir, 'HEAD')
    const stats = entryAt(file)
    return stats?.isFile() && stats.size < 4096 ? readFileSync(file, 'utf8') : ''
  }

  /** A filter is a program that a worker could have configured, and it could make every step slow. */
  async #withoutFilters(): Promise<string[]> {
    const stamp = stampAt(this.commonDir, 'config')
    if (this.#noFilters?.stamp !== stamp) {
      const pattern = String.raw`^filter\..*\.(clean|process)$`
      const keys = await this.git.find('config', '-z', '--name-only', '--get-regexp', pattern)
      const filters = new Set(keys.map(key => key.slice(0, key.lastIndexOf('.'))))
      const settings = [...filters].flatMap(name => [`${name}.clean=`, `${name}.process=`, `${name}.required=false`])
      this.#noFilters = { stamp, options: settings.flatMap(setting => ['-c', setting]) }
    }
    return this.#noFilters.options
  }
}
