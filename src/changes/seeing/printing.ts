/** Reads files out of git as a checkout would write them, with their line endings and through their filters. */
import { randomUUID } from 'node:crypto'
import type { Git } from '../../disk/git/git.ts'
import { idOf, MAX_FILE_BYTES } from '../version.ts'

export interface Wanted {
  readonly path: string
  readonly version: string
}

/** Git reads a batch by lines, and drops the spaces before a path. */
const UNFIT_FOR_BATCH = /^\s|[\r\n]/

function printOne(git: Git, { path, version }: Wanted): Promise<Buffer | undefined> {
  return git.bytes(MAX_FILE_BYTES, 'cat-file', '--filters', `--path=${path}`, idOf(version))
}

/** A header gives the size before the filters, so a random mark in each header shows where a file ends. */
async function printTogether(git: Git, wanted: readonly Wanted[]): Promise<Buffer[] | undefined> {
  const header = randomUUID()
  const stdin = wanted.map(({ path, version }) => `${idOf(version)} ${path}\n`).join('')
  const output = await git.with({ stdin }).bytes(MAX_FILE_BYTES, 'cat-file', '--filters', `--batch=${header}`)
  const parts = output?.toString('latin1').split(`${header}\n`)
  // An object that is missing has no header.
  if (parts?.length !== wanted.length + 1) return undefined
  return parts.slice(1).map(part => Buffer.from(part.slice(0, -1), 'latin1'))
}

/** Gives `undefined` for a file that git cannot print, or that is too large. Such a file does not cost the others. */
export async function print(git: Git, wanted: readonly Wanted[]): Promise<(Buffer | undefined)[]> {
  const isBatch = wanted.length > 1 && !wanted.some(({ path }) => UNFIT_FOR_BATCH.test(path))
  const together = isBatch && (await printTogether(git, wanted))
  if (together) return together
  const contents: (Buffer | undefined)[] = []
  for (const each of wanted) contents.push(await printOne(git, each))
  return contents
}
