/** Where a new workspace may be, and what may be cloned into it. */
import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import { Refusal } from '../../../protocol/refusal.ts'
import { expandHome, isWithin } from '../../../util/paths.ts'

export interface Place {
  /** The path has every link resolved. */
  readonly path: string
  readonly exists: boolean
  readonly empty: boolean
}

const HOST = String.raw`[a-z\d][a-z\d.-]*`
const USER = String.raw`\w[\w.-]*@`
const PATH = String.raw`[\w~/.][\w~/.%+-]*`

/** No part can start with a dash, so none can pass for an option of git or of ssh. */
const CLONE_URL = new RegExp(
  `^(?:(?:https://|ssh://(?:${USER})?)${HOST}(?::\\d+)?/${PATH}|${USER}${HOST}:${PATH})$`,
  'i',
)

export function checkCloneUrl(url: string): void {
  if (CLONE_URL.test(url)) return
  throw new Refusal(
    'git_clone_url must be https://host/path, ssh://user@host/path or user@host:path, with no password or token in it. ' +
      'Plain http, local paths and other transports are refused.',
  )
}

/** Resolves the links in the part of `path` that exists. */
function realPath(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })) return join(realPath(dirname(path)), basename(path))
  if (!statSync(path, { throwIfNoEntry: false })) throw new Refusal(`${path} is a link that leads nowhere.`)
  return realpathSync.native(path)
}

export function placeFor(name: string, root: string | undefined, roots: readonly string[]): Place {
  const parent = root === undefined ? roots[0] : expandHome(root)
  if (parent === undefined || roots.length === 0) {
    throw new Refusal(
      'The setting workspaceRoots is empty or wrong, so no workspace can be created until the person sets it.',
    )
  }
  const allowed = `The roots are: ${roots.join(', ')}.`
  if (!isAbsolute(parent)) throw new Refusal(`root must be an absolute path. ${allowed}`)
  const path = realPath(resolve(parent, name))
  if (!roots.map(realPath).some(each => each !== path && isWithin(each, path))) {
    throw new Refusal(`${join(parent, name)} leads outside workspaceRoots. ${allowed}`)
  }
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats && !stats.isDirectory()) throw new Refusal(`${path} exists and is not a folder. Choose another name.`)
  return { path, exists: stats !== undefined, empty: !stats || readdirSync(path).length === 0 }
}
