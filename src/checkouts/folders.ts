/** Checkouts, and what is kept of them, lie in these folders of DSH's home. */
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { entryAt, spellingOf } from '../disk/spelling.ts'
import type { Host } from '../host/port.ts'

type TopFolder = 'checkouts' | 'kept' | 'outside' | 'trash'

export function folderFor({ home }: Pick<Host, 'home'>, top: TopFolder, ...names: string[]): string {
  return join(spellingOf(home).path, 'coordination-suite', top, ...names)
}

/** The folder that holds the checkouts of one repository. */
export function poolFolder(host: Pick<Host, 'home'>, repository: string): string {
  return folderFor(host, 'checkouts', createHash('sha256').update(repository).digest('hex').slice(0, 8))
}

/** A checkout holds copies of ignored files such as `.env`, so only the user may enter the folders around it. */
export function makePrivate(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  return folder
}

export function childrenOf(folder: string): string[] {
  return entryAt(folder)?.isDirectory() ? readdirSync(folder).map(name => join(folder, name)) : []
}
