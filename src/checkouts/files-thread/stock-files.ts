/** Moves the result of an install into a stock, and from there into other checkouts. */
import { hash } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, isAbsolute, join, posix } from 'node:path'

/** Each path has forward slashes, and is relative to the top of a checkout. */
interface Manifest {
  /** The install ran in this bay. */
  readonly origin: string
  readonly folders: string[]
  readonly links: { path: string; target: string; isJunction: boolean }[]
  readonly files: StockedFile[]
}

interface StockedFile {
  readonly path: string
  readonly size: number
  readonly mode: number
  readonly mtimeMs: number
  readonly hash: string
  /** The file has the path of its bay in it. */
  readonly namesBay: boolean
  /** Checkouts may share the file through hard links. */
  readonly isShareable: boolean
}

export interface Transfer {
  readonly stock: string
  readonly bay: string
  readonly tree: string
  /** The checkout gets hard links to the stock's shareable files, and not copies. */
  readonly isShared: boolean
}

/**
 * Package managers and generators write these files in place: those at the top of a folder of dependencies, and those
 * in a hidden folder there, such as `.bin` or `.prisma`.
 */
const BOOKKEEPING = /(?:^|\/)(?:node_modules|\.venv)\/(?:[^/]+$|\.(?!.*\/node_modules\/))/

/** A file system rounds the times that it is given. */
const TIME_SLACK_MS = 0.01

const manifestIn = (stock: string): string => join(stock, 'manifest.json')
const readManifest = (stock: string): Manifest => JSON.parse(fs.readFileSync(manifestIn(stock), 'utf8'))

/** A bay's name follows its pool's, with a separator between them that may be doubled or written as `%5C`. */
function placesOfBay(content: Buffer, bay: string): number[] {
  const [pool, name] = [basename(dirname(bay)), basename(bay)]
  const places: number[] = []
  for (let at = content.indexOf(name); at >= 0; at = content.indexOf(name, at + 1)) {
    if (content.subarray(Math.max(0, at - pool.length - 3), at).includes(pool)) places.push(at)
  }
  return places
}

/** The names of all bays have one length, so the rest of a binary file stays where it is. */
function moved(content: Buffer, from: string, to: string): Buffer {
  for (const at of placesOfBay(content, from)) content.write(basename(to), at)
  return content
}

/** Python trusts its compiled files only while the sources have their old times. */
function keepTime(file: string, { mtimeMs }: Pick<StockedFile, 'mtimeMs'>): void {
  fs.utimesSync(file, mtimeMs / 1000, mtimeMs / 1000)
}

/** Some disks have no hard links, and NTFS allows a file only 1,023 of them. */
function tryLink(from: string, to: string): boolean {
  try {
    fs.linkSync(from, to)
    return true
  } catch {
    return false
  }
}

function isEdited(stats: fs.Stats | undefined, { size, mode, mtimeMs }: StockedFile): boolean {
  return stats?.size !== size || stats.mode !== mode || Math.abs(stats.mtimeMs - mtimeMs) > TIME_SLACK_MS
}

/** Says whether the install can be used elsewhere. Only the files under `shareable` are ever linked. */
export function capture(
  { stock, bay, tree, isShared }: Transfer,
  paths: readonly string[],
  shareable: readonly string[],
  port?: number,
): boolean {
  const manifest: Manifest = {
    origin: bay,
    folders: [...new Set(paths.map(path => posix.dirname(path)))],
    links: [],
    files: [],
  }
  const pending = paths.map(path => ({ path, mayShare: shareable.includes(path) }))
  for (const path of manifest.folders) fs.mkdirSync(`${stock}/files/${path}`, { recursive: true })
  for (let next; (next = pending.pop());) {
    const { path, mayShare } = next
    const [from, to] = [`${tree}/${path}`, `${stock}/files/${path}`]
    const stats = fs.lstatSync(from)
    if (stats.isDirectory()) {
      fs.mkdirSync(to)
      manifest.folders.push(path)
      for (const name of fs.readdirSync(from)) pending.push({ path: `${path}/${name}`, mayShare })
    } else if (stats.isSymbolicLink()) {
      const target = fs.readlinkSync(from)
      const isJunction = isAbsolute(target) && fs.statSync(from, { throwIfNoEntry: false })?.isDirectory() === true
      manifest.links.push({ path, target, isJunction })
    } else if (stats.isFile()) {
      const [content, { size, mode, mtimeMs }] = [fs.readFileSync(from), stats]
      // Python corrects the path in a compiled file as it loads that.
      const namesBay = !path.endsWith('.pyc') && placesOfBay(content, bay).length > 0
      // macOS refuses to load a program whose bytes no longer fit its signature.
      if (namesBay && process.platform === 'darwin' && content.includes(0)) return false
      // A script of the project's has written settings for this checkout alone.
      if (!mayShare && !path.startsWith('.git/') && port && content.includes(`${port}`)) return false
      const isShareable = mayShare && !namesBay && !BOOKKEEPING.test(path)
      manifest.files.push({ path, size, mode, mtimeMs, hash: hash('sha1', content), namesBay, isShareable })
      if (isShared && isShareable && tryLink(from, to)) continue
      fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE)
      keepTime(to, stats)
    } else {
      return false
    }
  }
  fs.writeFileSync(manifestIn(stock), JSON.stringify(manifest))
  return true
}

/**
 * Says whether the stock's files are as the install left them. The checkout is incomplete otherwise. Each copy is
 * compared with the hash of the original, so no edit in the stock can reach it.
 */
export function replicate({ stock, bay, tree, isShared }: Transfer): boolean {
  const { origin, folders, links, files } = readManifest(stock)
  for (const path of folders) fs.mkdirSync(`${tree}/${path}`, { recursive: true })
  for (const file of files) {
    const [from, to] = [`${stock}/files/${file.path}`, `${tree}/${file.path}`]
    if (isEdited(fs.lstatSync(from, { throwIfNoEntry: false }), file)) return false
    if (isShared && file.isShareable && tryLink(from, to)) continue
    const content = fs.readFileSync(from)
    if (hash('sha1', content) !== file.hash) return false
    fs.writeFileSync(to, file.namesBay ? moved(content, origin, bay) : content, { mode: file.mode, flag: 'wx' })
    keepTime(to, file)
  }
  for (const { path, target, isJunction } of links) {
    fs.symlinkSync(moved(Buffer.from(target), origin, bay), `${tree}/${path}`, isJunction ? 'junction' : undefined)
  }
  return true
}

/** Lists the shared files that have been written in place since the install, each with its inode and its stamp. */
export function editedIn(stock: string): { path: string; ino: number | undefined; stamp: string }[] {
  return readManifest(stock).files.flatMap(file => {
    const stats = fs.lstatSync(`${stock}/files/${file.path}`, { throwIfNoEntry: false })
    return isEdited(stats, file) ? { path: file.path, ino: stats?.ino, stamp: `${stats?.size} ${stats?.mtimeMs}` } : []
  })
}

/**
 * Says whether the shared files have the content that the install gave them, whatever their times claim. No program can
 * set a ctime, so a file is read only if that has changed since the last look.
 */
export function isIntact(stock: string): boolean {
  const record = join(stock, 'verified.json')
  const known: number[] = fs.existsSync(record) ? JSON.parse(fs.readFileSync(record, 'utf8')) : []
  const times: number[] = []
  for (const file of readManifest(stock).files.filter(({ isShareable }) => isShareable)) {
    const path = `${stock}/files/${file.path}`
    const stats = fs.lstatSync(path, { throwIfNoEntry: false })
    if (!stats || isEdited(stats, file)) return false
    if (stats.ctimeMs !== known[times.length] && hash('sha1', fs.readFileSync(path)) !== file.hash) return false
    times.push(stats.ctimeMs)
  }
  if (times.some((time, index) => time !== known[index])) fs.writeFileSync(record, JSON.stringify(times))
  return true
}
